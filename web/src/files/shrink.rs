//! Making a photo as small as the server will keep it, before it goes over a phone's connection.

use gloo_utils::document;
use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};

const SIDE: f64 = 1600.0;
const QUALITY: f64 = 0.9;
/// Beyond any camera. Drawing more could end the page.
const MOST_PIXELS: f64 = 250e6;
/// Safari reads HEIC, which the server doesn't.
const PHOTOS: [&str; 5] = ["image/jpeg", "image/png", "image/webp", "image/heic", "image/heif"];

#[wasm_bindgen]
extern "C" {
    type Bitmap;

    #[wasm_bindgen(catch, js_name = createImageBitmap)]
    fn create_bitmap(file: &Blob) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn close(this: &Bitmap);
}

/// None if the browser can't draw it. It is then sent as it is, so that the server says what is wrong.
pub async fn shrunk(file: &Blob) -> Option<Blob> {
    if !PHOTOS.contains(&&*file.type_()) {
        return None;
    }
    let url = Url::create_object_url_with_blob(file).ok()?;
    let picture = as_jpeg(file, &url).await.ok();
    Url::revoke_object_url(&url).ok();
    picture
}

/// Drawing turns it upright, and leaves its metadata on the phone.
async fn as_jpeg(file: &Blob, url: &str) -> Result<Blob, JsValue> {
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
    // An image would draw a picture that is cut short, with the rest blank. A bitmap refuses it, but an old Safari doesn't
    // turn it upright.
    JsFuture::from(create_bitmap(file)?).await?.unchecked_into::<Bitmap>().close();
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
    let picture = JsFuture::from(encoding).await;
    // An iPhone frees a canvas late, and has little memory for them.
    canvas.set_width(0);
    picture?.dyn_into()
}
