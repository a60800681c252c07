//! A bare connection, for clients that misbehave.

use std::io::ErrorKind;
use std::time::Duration;

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};

use super::{Client, TestApp};

pub struct Socket(TcpStream);

impl TestApp {
    /// Opens a port, and returns its URL.
    pub async fn listen(&self) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        kibo::http::connections::serve(self, listener, self.router()).unwrap();
        url
    }
}

impl Socket {
    pub async fn sending(url: &str, text: &str) -> Self {
        Self::sending_from("127.0.0.1", url, text).await
    }

    pub async fn sending_from(address: &str, url: &str, text: &str) -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(format!("{address}:0").parse().unwrap()).unwrap();
        let mut socket = Self(socket.connect(url.trim_start_matches("http://").parse().unwrap()).await.unwrap());
        socket.send(text.as_bytes()).await;
        socket
    }

    pub async fn send(&mut self, bytes: &[u8]) {
        self.0.write_all(bytes).await.unwrap();
    }

    /// Sends a document from the client's network, and reads nothing yet.
    pub async fn asking(url: &str, client: &Client, document: &str) -> Self {
        let body = json!({ "query": document }).to_string();
        let head = format!("X-Forwarded-For: {}\r\nContent-Length: {}", client.address, body.len());
        let request = format!("POST /graphql HTTP/1.1\r\nContent-Type: application/json\r\n{head}\r\n\r\n{body}");
        Self::sending(url, &request).await
    }

    /// Reads an answer's head, which must say 200, and returns the length of its body.
    pub async fn head(&mut self) -> usize {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            head.push(self.0.read_u8().await.unwrap().into());
        }
        assert!(head.starts_with("HTTP/1.1 200"), "{head}");
        head.lines().find_map(|line| line.strip_prefix("content-length: ")).map_or(0, |length| length.parse().unwrap())
    }

    /// Reads that many bytes, or what comes until the server closes the connection.
    pub async fn read(&mut self, bytes: usize) -> String {
        let (mut read, mut limited) = (Vec::new(), (&mut self.0).take(bytes as u64));
        // A reset is a way of closing.
        tokio::time::timeout(Duration::from_secs(15), limited.read_to_end(&mut read)).await.expect("still open").ok();
        String::from_utf8_lossy(&read).into()
    }

    pub async fn until_closed(&mut self) -> String {
        self.read(usize::MAX).await
    }

    /// Neither answered nor closed.
    pub fn is_waiting(&self) -> bool {
        self.0.try_read(&mut [0]).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    }
}
