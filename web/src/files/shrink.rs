//! Making a photo as small as the server will keep it, before it goes over a phone's connection.

use gloo_utils::document;
use js_sys::{Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

const SIDE: f64 = 1600.0;
const QUALITY: f64 = 0.9;
/// Beyond any camera. Drawing more could end the page.
const MOST_PIXELS: f64 = 250e6;
/// Safari reads HEIC, which the server doesn't.
const PHOTOS: [&str; 5] = ["image/jpeg", "image/png", "image/webp", "image/heic", "image/heif"];

/// `url` is the file's object URL. What the browser can't draw stays as it is, so that the server says what is wrong.
pub async fn shrunk(file: Blob, url: &str) -> Blob {
    if PHOTOS.contains(&&*file.type_()) { as_jpeg(url).await.unwrap_or(file) } else { file }
}

/// Drawing turns it upright, and leaves its metadata on the phone.
async fn as_jpeg(url: &str) -> Result<Blob, JsValue> {
    let image = HtmlImageElement::new()?;
    let loading = Promise::new(&mut |loaded, failed| {
        image.set_onload(Some(&loaded));
        image.set_onerror(Some(&failed));
    });
    image.set_src(url);
    JsFuture::from(loading).await?;
    let (width, height) = (f64::from(image.natural_width()), f64::from(image.natural_height()));
    if width * height > MOST_PIXELS {
        return Err(JsValue::NULL);
    }
    // A picture that is cut short loads, but fails here.
    JsFuture::from(image.decode()).await?;
    let scale = (SIDE / width.max(height)).min(1.0);
    let [width, height] = [width, height].map(|side| (side * scale).round().max(1.0));

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    // JPEG has no transparency.
    context.set_fill_style_str("white");
    context.fill_rect(0.0, 0.0, width, height);
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    let encoding = Promise::new(&mut |done, failed| {
        if canvas.to_blob_with_type_and_encoder_options(&done, "image/jpeg", &QUALITY.into()).is_err() {
            failed.call0(&JsValue::NULL).ok();
        }
    });
    JsFuture::from(encoding).await?.dyn_into()
}
