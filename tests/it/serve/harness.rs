//! A running server, and a client for it.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use reqwest::header::HeaderMap;
use reqwest::{Client, Method, RequestBuilder};
use serde_json::{Value, json};
use tempfile::TempDir;
use wiremock::matchers::any;
use wiremock::{Mock, MockServer, ResponseTemplate};

/// Only a test that fails waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);
pub const PARSE: &str = "/v1/specs/cafe/parse";
/// A message that only an LLM can settle.
pub const SLANG: &str = "얼죽아 주문해줘";

pub const CAFE: &str = "\
version: 1
state: {open: true, stock: 5}
lexicons: {drink: drinks.csv}
commands:
  order:
    patterns: ['{drink} 주문하다']
    params: {drink: {type: choice, lexicon: drink}}
    checks: [{that: state.open == true, else: closed}, {that: state.stock > 0, else: sold out}]
  refund:
    patterns: ['refund {amount}']
    params: {amount: {type: number, max: 100}}
    confirm: true
  close:
    patterns: [close the shop]
    roles: [staff]
channels:
  counter: {commands: [order, refund, close]}
  kiosk: {commands: [order]}
";

/// Holds `cafe.yaml` and `bar.yaml`, which are the same spec.
pub struct Site(TempDir);

impl Site {
    pub fn new() -> Self {
        let site = Self(tempfile::tempdir().unwrap());
        site.write("drinks.csv", "latte,라떼\namericano,아메리카노\n");
        site.write("cafe.yaml", CAFE);
        site.write("bar.yaml", CAFE);
        site
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// At one stroke, so that a server that is looking never sees half of it.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let (draft, path) = (self.path().join("draft"), self.path().join(name));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&draft, content).unwrap();
        fs::rename(draft, path).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// `args` are those after `serve`, with spaces between.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_malgwi"));
        command.current_dir(self.path()).env_remove("MALGWI_SIGNING_SECRET").env_remove("MALGWI_LLM_KEY");
        command.arg("serve").args(args.split(' '));
        if !args.contains("--listen") {
            command.args(["--listen", "127.0.0.1:0"]);
        }
        command
    }

    pub fn serve(&self, args: &str) -> Server {
        Server::start(&mut self.command(args))
    }

    pub fn refusal(&self, args: &str) -> String {
        Program::spawn(&mut self.command(args)).refusal()
    }
}

/// Ends with the test, however the test ends.
pub struct Program {
    child: Child,
    remarks: Receiver<String>,
}

impl Program {
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (lines, (sender, remarks)) = (BufReader::new(child.stderr.take().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, remarks }
    }

    /// What it says from here on, up to the line that has `words`.
    pub fn says(&self, words: &str) -> String {
        let mut said = String::new();
        while !said.contains(words) {
            let line = self.remarks.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("no {words:?} in {said:?}"));
            said = said + &line + "\n";
        }
        said
    }

    /// Why it does not start.
    pub fn refusal(mut self) -> String {
        let said: Vec<_> =
            self.remarks.iter().inspect(|line| assert!(!line.starts_with("serving"), "{line}")).collect();
        assert_eq!(self.exit_code(), Some(2), "{said:?}");
        said.join("\n")
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        let start = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.code();
            }
            assert!(start.elapsed() < PATIENCE, "it goes on running");
            thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub struct Server {
    pub program: Program,
    pub address: String,
    /// All that it said until it was ready.
    pub greeting: String,
    client: Client,
}

impl Server {
    pub fn start(command: &mut Command) -> Self {
        let program = Program::spawn(command);
        let greeting = program.says(" at http://");
        let address = greeting.rsplit("http://").next().unwrap().trim().to_owned();
        #[allow(deprecated, reason = "it is the provider that the library uses")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let client = Client::builder().no_proxy().tls_certs_only([]).timeout(PATIENCE).build().unwrap();
        Self { program, address, greeting, client }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("http://{}{path}", self.address))
    }

    pub fn get(&self, path: &str) -> RequestBuilder {
        self.request(Method::GET, path)
    }

    pub fn post(&self, path: &str, body: &Value) -> RequestBuilder {
        self.request(Method::POST, path).body(body.to_string())
    }

    pub fn say(&self, text: &str) -> RequestBuilder {
        self.post(PARSE, &json!({"text": text}))
    }

    /// The value of the metric that has this name and these labels, in the order of the alphabet.
    pub async fn metric(&self, series: &str) -> Option<f64> {
        let text = self.get("/metrics").reply().await.body;
        text.lines().find_map(|line| line.strip_prefix("malgwi_")?.strip_prefix(series)?.trim().parse().ok())
    }

    /// Sends bytes that need not be a whole request.
    pub fn open(&self, bytes: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(bytes.as_bytes()).unwrap();
        stream
    }
}

/// All that the server sends until it hangs up.
pub fn rest_of(mut stream: TcpStream) -> String {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    text
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Reply {
    /// The status and the code of an error, which must be in the one form that errors have.
    #[track_caller]
    pub fn error(&self) -> String {
        let body: Value = serde_json::from_str(&self.body).unwrap();
        let text = |key| body["error"][key].as_str().unwrap_or_else(|| panic!("{self:?}"));
        assert_eq!(body, json!({"error": {"code": text("code"), "message": text("message")}}));
        assert_eq!(self.headers["content-type"], "application/json");
        format!("{} {}", self.status, text("code"))
    }
}

pub trait Exchange {
    async fn reply(self) -> Reply;
    async fn result(self) -> Value;
}

impl Exchange for RequestBuilder {
    async fn reply(self) -> Reply {
        let response = self.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Reply { status, headers, body: response.text().await.unwrap() }
    }

    async fn result(self) -> Value {
        let reply = self.reply().await;
        assert_eq!(reply.status, 200, "{reply:?}");
        serde_json::from_str(&reply.body).unwrap()
    }
}

/// A model that always names the same drink.
pub struct Model(pub MockServer);

impl Model {
    pub async fn answering_after(delay: Duration) -> Self {
        let reply = ResponseTemplate::new(200).set_delay(delay).set_body_json(json!({
            "choices": [{"message": {"content": r#"{"value": "americano"}"#}, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 70, "completion_tokens": 6},
        }));
        Self::replying(reply).await
    }

    pub async fn hung() -> Self {
        Self::answering_after(PATIENCE * 10).await
    }

    pub async fn replying(reply: ResponseTemplate) -> Self {
        let server = MockServer::builder().start().await;
        Mock::given(any()).respond_with(reply).mount(&server).await;
        Self(server)
    }

    pub fn flag(&self) -> String {
        format!("--llm openai:tiny@{}/v1", self.0.uri())
    }

    pub async fn calls(&self) -> usize {
        self.0.received_requests().await.unwrap().len()
    }

    pub async fn is_asked(&self) {
        let start = Instant::now();
        while self.calls().await == 0 {
            assert!(start.elapsed() < PATIENCE, "the model is not asked");
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }
}
