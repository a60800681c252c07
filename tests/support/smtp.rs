//! An SMTP server on loopback that does as the test says.

use std::io;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use super::{Mail, Settings};

#[derive(Clone, Copy, PartialEq)]
pub enum Behaviour {
    Accept,
    /// Hangs up before its greeting.
    Down,
    /// Answers a recipient with this line, in which `{}` stands for the address: `450 {} is greylisted`.
    Refuse(&'static str),
    /// Takes a recipient, and doesn't answer until its behaviour changes.
    Stall,
}

/// It runs as long as the test's runtime.
#[derive(Clone)]
pub struct Smtp {
    pub port: u16,
    behaviour: watch::Sender<Behaviour>,
    /// Of all dialogues, without the mails themselves.
    commands: watch::Sender<Vec<String>>,
    mails: Arc<Mutex<Vec<Mail>>>,
}

impl Smtp {
    pub async fn start(behaviour: Behaviour) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let smtp = Self {
            port: listener.local_addr().unwrap().port(),
            behaviour: watch::Sender::new(behaviour),
            commands: watch::Sender::default(),
            mails: Arc::default(),
        };
        let server = smtp.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(server.clone().converse(stream));
            }
        });
        smtp
    }

    pub fn url(&self) -> String {
        format!("smtp://127.0.0.1:{}", self.port)
    }

    pub fn settings(&self) -> Settings {
        Settings { smtp_url: Some(self.url()), ..Settings::default() }
    }

    pub fn behave(&self, behaviour: Behaviour) {
        self.behaviour.send_replace(behaviour);
    }

    /// Takes the mails that it has accepted since the last call, oldest first. See `TestApp::settle`.
    pub fn mails(&self) -> Vec<Mail> {
        std::mem::take(&mut self.mails.lock())
    }

    /// Waits for the first command that starts like this, such as `RCPT`, and returns it.
    pub async fn heard(&self, start: &str) -> String {
        let find = |commands: &Vec<String>| commands.iter().find(|command| command.starts_with(start)).cloned();
        find(&self.commands.subscribe().wait_for(|commands| find(commands).is_some()).await.unwrap()).unwrap()
    }

    /// Waits until so many commands have started like this.
    pub async fn heard_times(&self, start: &str, times: usize) {
        let enough =
            |commands: &Vec<String>| commands.iter().filter(|command| command.starts_with(start)).count() >= times;
        self.commands.subscribe().wait_for(enough).await.unwrap();
    }

    pub fn times_heard(&self, start: &str) -> usize {
        self.commands.borrow().iter().filter(|command| command.starts_with(start)).count()
    }

    async fn converse(self, mut stream: TcpStream) -> io::Result<()> {
        if *self.behaviour.borrow() == Behaviour::Down {
            return Ok(());
        }
        let (reader, mut writer) = stream.split();
        let mut lines = BufReader::new(reader).lines();
        writer.write_all(b"220 ready\r\n").await?;
        while let Some(command) = lines.next_line().await? {
            self.commands.send_modify(|commands| commands.push(command.clone()));
            let reply = match command.split(' ').next().unwrap() {
                "EHLO" => "250-hello\r\n250-8BITMIME\r\n250-SMTPUTF8\r\n250 AUTH PLAIN".into(),
                "AUTH" => "235 welcome".into(),
                "RCPT" => self.judge(command.trim_start_matches("RCPT TO:")).await,
                "DATA" => {
                    writer.write_all(b"354 go on\r\n").await?;
                    let mut raw = String::new();
                    while let line = lines.next_line().await?.ok_or(io::ErrorKind::UnexpectedEof)?
                        && line != "."
                    {
                        raw.extend([line.strip_prefix('.').unwrap_or(&line), "\r\n"]);
                    }
                    self.mails.lock().push(Mail::parse(raw));
                    "250 queued".into()
                }
                "QUIT" => "221 bye".into(),
                _ => "250 ok".into(),
            };
            writer.write_all(format!("{reply}\r\n").as_bytes()).await?;
        }
        Ok(())
    }

    async fn judge(&self, recipient: &str) -> String {
        match *self.behaviour.subscribe().wait_for(|behaviour| *behaviour != Behaviour::Stall).await.unwrap() {
            Behaviour::Refuse(reply) => reply.replace("{}", recipient),
            Behaviour::Down => "421 going down".into(),
            _ => "250 ok".into(),
        }
    }
}
