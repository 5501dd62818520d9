//! A server with no keys, and the pages of a browser.

use reqwest::Method;

use super::harness::{Exchange, PARSE, Site};

const ORDER: &str = "라떼 주문해줘";
const ALLOWED_ORIGIN: &str = "access-control-allow-origin";

#[test]
fn any_address_but_loopback_needs_keys() {
    for address in ["0.0.0.0:0", "[::]:0"] {
        assert!(Site::new().refusal(&format!("cafe.yaml --listen {address}")).contains("needs --keys"));
    }
}

#[tokio::test]
async fn without_keys_the_host_must_be_this_machine() {
    let server = Site::new().serve("cafe.yaml");
    for host in ["localhost", "LOCALHOST:8080", "127.0.0.1:8080", "[::1]:8080"] {
        assert_eq!(server.say(ORDER).header("host", host).result().await["status"], "ok");
    }
    for host in ["site.example", "localhost.site.example:8080", "127.0.0.1.site.example", ""] {
        for request in [server.say(ORDER), server.get("/metrics")] {
            assert_eq!(request.header("host", host).reply().await.error(), "403 forbidden", "{host}");
        }
    }
}

#[tokio::test]
async fn only_the_pages_of_listed_origins_may_call() {
    let site = Site::new();
    let server = site.serve("cafe.yaml --log log --cors HTTPS://App.example:443/ --cors http://localhost:5173");
    let preflight = |origin| {
        server.request(Method::OPTIONS, PARSE).header("origin", origin).header("access-control-request-method", "POST")
    };
    for origin in ["https://other.example", "http://app.example", "http://localhost:3000", "null"] {
        let reply = server.say(ORDER).header("origin", origin).header("content-type", "text/plain").reply().await;
        assert_eq!(reply.error(), "403 forbidden");
        assert!(!reply.headers.contains_key(ALLOWED_ORIGIN));
        assert!(!preflight(origin).reply().await.headers.contains_key(ALLOWED_ORIGIN));
    }
    assert_eq!(site.read("log"), "");

    for origin in ["https://app.example", "http://localhost:5173"] {
        let leave = preflight(origin).reply().await;
        assert_eq!((leave.status, leave.headers[ALLOWED_ORIGIN].to_str().unwrap()), (200, origin));
        assert_eq!(leave.headers["access-control-allow-headers"], "authorization,content-type");
        for (request, status) in [(server.say(ORDER), 200), (server.get(PARSE), 405)] {
            let reply = request.header("origin", origin).reply().await;
            assert_eq!((reply.status, reply.headers[ALLOWED_ORIGIN].to_str().unwrap()), (status, origin));
        }
    }
}
