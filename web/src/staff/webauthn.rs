//! Passkeys in the browser. The server speaks JSON with base64url where the browser wants buffers, and the browser's
//! own converters are years younger than passkeys.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use gloo_utils::window;
use js_sys::{Array, Function, JSON, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::AbortSignal;

type Result<T> = std::result::Result<T, JsValue>;

const RESPONSE_BUFFERS: [&str; 5] =
    ["attestationObject", "authenticatorData", "clientDataJSON", "signature", "userHandle"];

/// It isn't over plain HTTP, nor in old browsers.
pub fn is_available() -> bool {
    window().get("PublicKeyCredential").is_some()
}

pub async fn can_autofill() -> bool {
    let ask = async {
        let class = get(&window(), "PublicKeyCredential")?;
        let method: Function = get(&class, "isConditionalMediationAvailable")?.dyn_into()?;
        JsFuture::from(method.call0(&class)?.dyn_into::<Promise>()?).await
    };
    ask.await.is_ok_and(|answer| answer.is_truthy())
}

/// Makes a passkey, and returns the credential for the server.
pub async fn create(options: &str) -> Result<String> {
    let request = request_from(options)?;
    decode(&get(&get(&request, "publicKey")?, "user")?, "id")?;
    encode(window().navigator().credentials().create_with_options(request.unchecked_ref())?).await
}

/// Signs the challenge. With a signal, it waits in the autofill list until that aborts it; without, it asks at once.
pub async fn sign(options: &str, autofill: Option<&AbortSignal>) -> Result<String> {
    let request = request_from(options)?;
    if let Some(signal) = autofill {
        set(&request, "mediation", &"conditional".into())?;
        set(&request, "signal", signal)?;
    }
    encode(window().navigator().credentials().get_with_options(request.unchecked_ref())?).await
}

fn request_from(options: &str) -> Result<JsValue> {
    let options = JSON::parse(options)?;
    decode(&options, "challenge")?;
    for list in ["allowCredentials", "excludeCredentials"] {
        for credential in get(&options, list)?.dyn_into::<Array>().unwrap_or_default() {
            decode(&credential, "id")?;
        }
    }
    let request = Object::new().into();
    set(&request, "publicKey", &options)?;
    Ok(request)
}

fn decode(object: &JsValue, name: &str) -> Result<()> {
    let bytes = BASE64.decode(get(object, name)?.as_string().unwrap_or_default()).map_err(|error| error.to_string())?;
    set(object, name, &Uint8Array::from(&bytes[..]))
}

async fn encode(credential: Promise) -> Result<String> {
    let credential = JsFuture::from(credential).await?;
    let (response, encoded) = (get(&credential, "response")?, Object::new());
    for name in RESPONSE_BUFFERS {
        let buffer = get(&response, name)?;
        if buffer.is_object() {
            set(&encoded, name, &BASE64.encode(Uint8Array::new(&buffer).to_vec()).into())?;
        }
    }
    let (id, json) = (get(&credential, "id")?, Object::new());
    for (name, value) in [("id", &id), ("rawId", &id), ("type", &"public-key".into()), ("response", &encoded)] {
        set(&json, name, value)?;
    }
    Ok(JSON::stringify(&json)?.into())
}

fn get(object: &JsValue, name: &str) -> Result<JsValue> {
    Reflect::get(object, &name.into())
}

fn set(object: &JsValue, name: &str, value: &JsValue) -> Result<()> {
    Reflect::set(object, &name.into(), value).map(drop)
}
