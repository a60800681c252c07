//! HTTP clients that share their TLS settings. Making those reads all root certificates, which takes longer than most tests.

use std::sync::LazyLock;

use reqwest::ClientBuilder;
use tokio_native_tls::native_tls::{Certificate, TlsConnector};

/// It trusts no certificate, and takes no proxy from the environment.
pub fn http_client() -> ClientBuilder {
    static TLS: LazyLock<TlsConnector> = LazyLock::new(|| trusting(None));
    reqwest::Client::builder().no_proxy().tls_backend_preconfigured(TLS.clone())
}

pub fn trusting(ca: Option<&[u8]>) -> TlsConnector {
    let mut tls = TlsConnector::builder();
    if let Some(pem) = ca {
        tls.add_root_certificate(Certificate::from_pem(pem).unwrap());
    }
    tls.disable_built_in_roots(true).build().unwrap()
}
