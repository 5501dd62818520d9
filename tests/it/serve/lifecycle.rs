//! Reloading and stopping.

use super::harness::{Exchange, Site};

#[tokio::test]
async fn a_changed_lexicon_is_picked_up_and_a_faulty_spec_is_not() {
    let site = Site::new();
    let server = site.serve("cafe.yaml --reload-every 0.05");
    let order = async || server.say("콤부차 주문해줘").result().await["status"].take();
    assert_eq!(order().await, "unresolved");
    site.write("drinks.csv", "latte,라떼\nkombucha,콤부차\n");
    server.program.says("reloaded cafe.yaml");
    assert_eq!(order().await, "ok");

    let sound = site.read("cafe.yaml");
    site.write("cafe.yaml", sound.replace("confirm:", "confrim:"));
    assert!(server.program.says("the one before it stays in use").contains("confrim"));
    assert_eq!(order().await, "ok");
    assert_eq!(server.metric("faulty_files").await, Some(1.0));

    site.write("cafe.yaml", sound.replace("open: true", "open: false"));
    assert_eq!(server.program.says("reloaded"), "reloaded cafe.yaml\n", "a fault is told once");
    assert_eq!(order().await, "invalid");
    assert_eq!(server.metric("faulty_files").await, Some(0.0));
}

#[cfg(unix)]
mod signals {
    use std::io::{Read, Write};

    use crate::serve::harness::{Exchange, PARSE, Site, rest_of};
    use crate::serve::keys::{BACKEND, KIOSK, SLOW, keys};

    #[tokio::test]
    async fn a_hangup_revokes_a_key_and_gives_back_no_requests() {
        let site = Site::new();
        site.write("keys.yaml", keys());
        let server = site.serve("cafe.yaml bar.yaml --keys keys.yaml");
        let status = async |key| server.say("hello").bearer_auth(key).reply().await.status;
        assert_eq!([status(KIOSK).await, status(SLOW).await, status(SLOW).await], [200; 3]);

        site.write("keys.yaml", keys().replace(KIOSK, "a-new-key-0b7e5d31c9f24a"));
        server.program.signal("HUP");
        server.program.says("reloaded keys.yaml");
        assert_eq!([status(KIOSK).await, status(SLOW).await, status(BACKEND).await], [401, 429, 200]);

        site.write("keys.yaml", "keys: [");
        server.program.signal("HUP");
        server.program.says("keys.yaml does not load");
        assert_eq!([status(KIOSK).await, status(BACKEND).await], [401, 200]);
    }

    #[test]
    fn it_stops_once_the_open_requests_are_answered() {
        for signal in ["TERM", "INT"] {
            let (mut server, body) = (Site::new().serve("cafe.yaml"), r#"{"text": "라떼 주문해줘"}"#);
            let head = format!("POST {PARSE} HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n");
            let _idle = server.open("");
            let mut open = server.open(&format!("{head}Content-Length: {}\r\n\r\n", body.len()));
            open.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

            server.program.signal(signal);
            server.program.says("stopping");
            open.write_all(body.as_bytes()).unwrap();
            let answer = rest_of(open);
            assert!(answer.starts_with("HTTP/1.1 200") && answer.contains("latte"), "{answer}");
            assert_eq!(server.program.exit_code(), Some(0));
        }
    }
}

#[cfg(unix)]
#[test]
fn idle_connections_make_room_when_descriptors_run_out() {
    use std::io::{Read, Write};

    use super::harness::{PARSE, Server, rest_of};

    let (site, body) = (Site::new(), r#"{"text": "라떼 주문해줘"}"#);
    let script =
        r#"ulimit -n 256 && exec "$0" serve cafe.yaml --listen 127.0.0.1:0 --idle-timeout 9999 --timeout 9999"#;
    let mut shell = std::process::Command::new("sh");
    let server = Server::start(shell.args(["-c", script, env!("CARGO_BIN_EXE_malgwi")]).current_dir(site.path()));
    let head = format!("POST {PARSE} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nExpect: 100-continue\r\n");
    let mut busy = server.open(&format!("{head}Content-Length: {}\r\n\r\n", body.len()));
    busy.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    // Silent ones, ones that stop within a head, and ones that are kept alive after an answer.
    for said in ["", "GET /hea", "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"] {
        let _idle: Vec<_> = (0..300).map(|_| server.open(said)).collect();
        let health = rest_of(server.open("GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"));
        assert!(health.starts_with("HTTP/1.1 200"), "{health}");
    }
    busy.write_all(body.as_bytes()).unwrap();
    assert!(rest_of(busy).contains("latte"));
}
