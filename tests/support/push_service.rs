//! All push services in one mock on loopback. It is an HTTPS proxy that answers every tunnel itself, with a certificate
//! of its own CA, so Kibo sends to real host names and nothing leaves the machine.

use std::collections::HashMap;
use std::error::Error;
use std::fs;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use kibo::platform::app::App;
use kibo::push::dispatcher::Dispatcher;
use openssl::asn1::Asn1Time;
use openssl::hash::MessageDigest;
use openssl::pkey::{PKey, Private};
use openssl::x509::extension::{BasicConstraints, SubjectAlternativeName};
use openssl::x509::{X509, X509Name};
use reqwest::Proxy;
use tempfile::NamedTempFile;
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_native_tls::{TlsAcceptor, native_tls};

use super::{Kibo, Server, TestApp, http_client, phone, tls};

pub const GOOGLE: &str = "fcm.googleapis.com";
pub const APPLE: &str = "web.push.apple.com";
/// One of each service.
pub const PUSH_HOSTS: [&str; 6] = [
    GOOGLE,
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    APPLE,
    "wns2-db5p.notify.windows.com",
    "eu.push.samsungosp.com",
];

static CERTIFICATES: LazyLock<[Vec<u8>; 3]> = LazyLock::new(|| certificates().unwrap());

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    /// Every answer names a `Location` on the mock, so a 307 is a redirect.
    Status(u16),
    /// A status with this `Retry-After`.
    RetryAfter(u16, &'static str),
    /// A 201 after this time.
    After(Duration),
    HangUp,
    /// Takes the request, and doesn't answer until its reply changes.
    Stall,
}

/// A request as the service sees it.
#[derive(Clone, Debug)]
pub struct Push {
    pub url: String,
    /// By their names in lower case.
    pub headers: HashMap<String, String>,
    pub body: Vec<u8>,
}

/// It runs as long as the test's runtime.
#[derive(Clone)]
pub struct PushService {
    pub proxy_url: String,
    ca: Arc<NamedTempFile>,
    replies: watch::Sender<HashMap<String, Reply>>,
    pushes: watch::Sender<Vec<Push>>,
}

impl PushService {
    pub async fn start() -> Self {
        let [ca, leaf, key] = &*CERTIFICATES;
        let identity = native_tls::Identity::from_pkcs8(leaf, key).unwrap();
        let tls = TlsAcceptor::from(native_tls::TlsAcceptor::new(identity).unwrap());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let service = Self {
            proxy_url: format!("http://{}", listener.local_addr().unwrap()),
            ca: NamedTempFile::new().unwrap().into(),
            replies: watch::Sender::default(),
            pushes: watch::Sender::default(),
        };
        fs::write(&*service.ca, ca).unwrap();
        let server = service.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(server.clone().converse(stream, tls.clone()));
            }
        });
        service
    }

    /// Tests make no other dispatcher, so none reaches a real service.
    pub fn dispatcher(&self, app: &TestApp) -> Dispatcher {
        static TLS: LazyLock<native_tls::TlsConnector> = LazyLock::new(|| tls::trusting(Some(&CERTIFICATES[0])));
        let client = http_client().proxy(Proxy::all(&self.proxy_url).unwrap()).tls_backend_preconfigured(TLS.clone());
        Dispatcher::new(App::clone(app), client).unwrap()
    }

    /// Starts a real process that sends here.
    pub async fn serve(&self, kibo: Kibo) -> Server {
        kibo.env("HTTPS_PROXY", &self.proxy_url).env("SSL_CERT_FILE", self.ca.path().to_str().unwrap()).start().await
    }

    /// Sets the reply of a host, which at first is 201.
    pub fn reply(&self, host: &str, reply: Reply) {
        self.replies.send_modify(|replies| _ = replies.insert(host.into(), reply));
    }

    /// Takes the requests since the last call, answered or not.
    pub fn pushes(&self) -> Vec<Push> {
        self.pushes.send_replace(Vec::new())
    }

    /// Waits until it holds that many requests.
    pub async fn received(&self, count: usize) {
        let mut pushes = self.pushes.subscribe();
        let enough = tokio::time::timeout(Duration::from_secs(60), pushes.wait_for(|pushes| pushes.len() >= count));
        assert!(enough.await.is_ok(), "{} of {count} pushes came", self.pushes.borrow().len());
    }

    async fn converse(self, mut stream: TcpStream, tls: TlsAcceptor) -> Result<(), Box<dyn Error + Send + Sync>> {
        stream.set_nodelay(true)?;
        head(&mut BufReader::new(&mut stream), "CONNECT").await.ok_or("no tunnel")?;
        stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
        let mut stream = BufReader::new(tls.accept(stream).await?);
        while let Some((path, headers)) = head(&mut stream, "POST").await {
            let (host, mut body) = (headers["host"].clone(), vec![0; headers["content-length"].parse()?]);
            stream.read_exact(&mut body).await?;
            self.pushes.send_modify(|pushes| pushes.push(Push { url: format!("https://{host}{path}"), headers, body }));
            let mut replies = self.replies.subscribe();
            let reply =
                replies.wait_for(|replies| replies.get(&host) != Some(&Reply::Stall)).await?.get(&host).copied();
            if let Some(Reply::After(time)) = reply {
                tokio::time::sleep(time).await;
            }
            let (status, header) = match reply {
                Some(Reply::Status(status)) => (status, format!("Location: https://{GOOGLE}/new")),
                Some(Reply::RetryAfter(status, when)) => (status, format!("Retry-After: {when}")),
                Some(Reply::HangUp) => break,
                _ => (201, format!("Location: https://{GOOGLE}/new")),
            };
            let answer = format!("HTTP/1.1 {status} Mock\r\n{header}\r\nContent-Length: 0\r\n\r\n");
            stream.write_all(answer.as_bytes()).await?;
        }
        Ok(())
    }
}

/// The target and the headers of a request with this method.
async fn head(stream: &mut (impl AsyncBufRead + Unpin), method: &str) -> Option<(String, HashMap<String, String>)> {
    let mut lines = stream.lines();
    let target = lines.next_line().await.ok()??.strip_prefix(method)?.split_whitespace().next()?.to_owned();
    let mut headers = HashMap::new();
    while let Some((name, value)) = lines.next_line().await.ok()??.split_once(": ") {
        headers.insert(name.to_lowercase(), value.to_owned());
    }
    Some((target, headers))
}

/// A new CA, a certificate from it for all hosts, and that one's key, in PEM.
fn certificates() -> Result<[Vec<u8>; 3], Box<dyn Error>> {
    let (ca_key, key) = (PKey::from_ec_key(phone::new_key())?, PKey::from_ec_key(phone::new_key())?);
    let name = |text| {
        let mut name = X509Name::builder()?;
        name.append_entry_by_text("CN", text).map(|()| name.build())
    };
    let draft = |subject, key: &PKey<Private>| {
        let mut draft = X509::builder()?;
        draft.set_version(2)?;
        draft.set_subject_name(&*name(subject)?)?;
        draft.set_issuer_name(&*name("Test CA")?)?;
        draft.set_not_before(&*Asn1Time::from_unix(0)?)?;
        draft.set_not_after(&*Asn1Time::days_from_now(1)?)?;
        draft.set_pubkey(key).map(|()| draft)
    };
    let (mut ca, mut leaf) = (draft("Test CA", &ca_key)?, draft("Push services", &key)?);
    ca.append_extension(BasicConstraints::new().ca().build()?)?;
    let mut hosts = SubjectAlternativeName::new();
    PUSH_HOSTS.iter().fold(&mut hosts, |hosts, host| hosts.dns(host));
    leaf.append_extension(hosts.build(&leaf.x509v3_context(None, None))?)?;
    ca.sign(&ca_key, MessageDigest::sha256())?;
    leaf.sign(&ca_key, MessageDigest::sha256())?;
    Ok([ca.build().to_pem()?, leaf.build().to_pem()?, key.private_key_to_pem_pkcs8()?])
}
