//! The real binary, on the real clock.

use std::fs;
use std::io::Write;
use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::{Storage, http_client};

/// The proxy of every process that isn't given another. It passes nothing on, so no push leaves the machine.
static DEAD_END: LazyLock<TcpListener> = LazyLock::new(|| TcpListener::bind("127.0.0.1:0").unwrap());

/// A call of `kibo` that sees no settings but its storage and those given to it.
pub struct Kibo(Command);

#[derive(Debug)]
pub struct Output {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

/// A running `kibo`, killed when it is dropped.
pub struct Server {
    process: Child,
    log: NamedTempFile,
    pub url: String,
    pub(super) http: reqwest::Client,
}

impl Storage {
    pub fn kibo(&self, arguments: &[&str]) -> Kibo {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kibo"));
        command.args(arguments).env_clear().env("DATA_DIR", self.data_dir()).env("PORT", "0");
        command.env("HTTPS_PROXY", format!("http://{}", DEAD_END.local_addr().unwrap()));
        // It has no use for root certificates, and starts sooner without them.
        command.env("SSL_CERT_FILE", "/dev/null");
        command.envs(self.database_url().map(|url| ("DATABASE_URL", url)));
        Kibo(command)
    }
}

impl Kibo {
    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.0.env(name, value);
        self
    }

    /// A write beyond that size fails, much as on a full disk.
    pub fn with_files_up_to(self, bytes: u32) -> Self {
        self.under_prlimit(&[&format!("--fsize={bytes}:"), "env", "--ignore-signal=XFSZ"])
    }

    /// A write beyond that size kills it.
    pub fn killed_by_files_beyond(self, bytes: u32) -> Self {
        self.under_prlimit(&[&format!("--fsize={bytes}:"), "--core=0"])
    }

    /// Runs the binary from another path.
    pub fn installed_at(self, program: &Path) -> Self {
        self.through(Command::new(program))
    }

    fn under_prlimit(self, arguments: &[&str]) -> Self {
        let mut limited = Command::new("prlimit");
        limited.args(arguments).arg(self.0.get_program());
        self.through(limited)
    }

    fn through(self, mut command: Command) -> Self {
        command.args(self.0.get_args());
        command.env_clear().envs(self.0.get_envs().filter_map(|(name, value)| Some((name, value?))));
        Self(command)
    }

    pub fn run(self) -> Output {
        self.run_with_input("")
    }

    pub fn run_with_input(mut self, input: &str) -> Output {
        let mut process = self.0.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A command may end without reading it.
        process.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        let output = process.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output { status: output.status, stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Lets it run beside the test.
    pub fn spawn(mut self) -> Server {
        let log = NamedTempFile::new().unwrap();
        let sink = || log.as_file().try_clone().unwrap();
        let process = self.0.stdout(sink()).stderr(sink()).spawn().unwrap();
        let http = http_client().redirect(reqwest::redirect::Policy::none()).build().unwrap();
        Server { process, log, url: String::new(), http }
    }

    /// Starts a `serve` on a free port, and waits until it listens.
    pub async fn start(self) -> Server {
        let mut server = self.spawn();
        let rest = server.logged("listens on port ").await;
        server.url = format!("http://127.0.0.1:{}", rest.split(' ').next().unwrap());
        server
    }
}

impl Output {
    /// What a command that must succeed has printed.
    #[track_caller]
    pub fn success(self) -> String {
        assert!(self.status.success(), "{self:?}");
        self.stdout
    }

    /// The complaint of a command that must fail.
    #[track_caller]
    pub fn failure(self) -> String {
        assert!(!self.status.success() && !self.stderr.contains("panicked"), "{self:?}");
        self.stderr
    }
}

impl Server {
    /// Standard output and standard error so far.
    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// Waits for a line with this text, and returns the rest of that line.
    pub async fn logged(&mut self, text: &str) -> String {
        for _ in 0..3000 {
            let ended = self.process.try_wait().unwrap().is_some();
            if let Some((line, _)) = self.log().split_once(text).and_then(|(_, rest)| rest.split_once('\n')) {
                return line.to_owned();
            }
            if ended {
                break;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        panic!("\"{text}\" never came:\n{}", self.log());
    }

    /// Sends a signal such as `TERM`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Changes a resource limit, given as for `prlimit`.
    pub fn set_limit(&self, limit: &str) {
        let process = format!("--pid={}", self.process.id());
        assert!(Command::new("prlimit").args([&process, limit]).status().unwrap().success());
    }

    /// Sends SIGTERM, and returns the whole log of a process that must then end well.
    pub async fn stop(self) -> String {
        self.signal("TERM");
        self.ended().await
    }

    /// As `stop`, for a process that has had its signal. A second one would cut its work short.
    pub async fn ended(mut self) -> String {
        // Not a blocking wait: the process may need the test's mock servers to finish.
        while self.process.try_wait().unwrap().is_none() {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        assert!(self.process.wait().unwrap().success(), "{}", self.log());
        self.log()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
