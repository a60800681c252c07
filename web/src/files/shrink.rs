//! Making a photo as small as the server will keep it, before it goes over a phone's connection.

use gloo_utils::document;
use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};

use super::wholeness::is_whole;
use crate::browser::member;

/// These three are the server's. A long picture keeps its shorter side, so that it can be read.
const SIDE: f64 = 1600.0;
const SHORTER_SIDE: f64 = 720.0;
const SIDE_OF_LONG: f64 = 8000.0;
const QUALITY: f64 = 0.9;
/// Beyond any camera. Drawing more could end the page.
const MOST_PIXELS: f64 = 250e6;
/// Safari reads HEIC, which the server doesn't.
const PHOTOS: [&str; 5] = ["image/jpeg", "image/png", "image/webp", "image/heic", "image/heif"];

#[wasm_bindgen]
extern "C" {
    type ImageDecoder;
    type Frame;

    #[wasm_bindgen(constructor, catch)]
    fn new(options: &Object) -> Result<ImageDecoder, JsValue>;

    #[wasm_bindgen(method)]
    fn decode(this: &ImageDecoder) -> Promise;

    #[wasm_bindgen(method)]
    fn close(this: &ImageDecoder);

    #[wasm_bindgen(method)]
    fn close(this: &Frame);

    type Readable;
    type Pixels;

    #[wasm_bindgen(method, catch, js_name = getImageData)]
    fn pixels(this: &Readable, left: u32, top: u32, width: u32, height: u32) -> Result<Pixels, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn data(this: &Pixels) -> Vec<u8>;
}

/// None if the browser can't draw it. It is then sent as it is, and the server shrinks it or says what is wrong.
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
    // An image would draw a picture that is cut short, with the rest blank.
    if width * height > MOST_PIXELS || !is_whole(file).await? {
        return Err(JsValue::NULL);
    }
    let full_size = [width, height];
    let (longer, shorter) = (width.max(height), width.min(height));
    let scale = ((SHORTER_SIDE * longer / shorter).floor().clamp(SIDE, SIDE_OF_LONG) / longer).min(1.0);
    let [width, height] = [width, height].map(|side| (side * scale).round().max(1.0));

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    // JPEG has no transparency.
    context.set_fill_style_str("white");
    context.fill_rect(0.0, 0.0, width, height);
    if !reads_back_white(&context) {
        return Err(JsValue::NULL);
    }
    let frame = decoded_smaller(file, full_size, scale).await;
    // A canvas takes a frame as it takes an image.
    let source = frame.as_ref().map_or(&image, JsCast::unchecked_ref);
    let drawn = context.draw_image_with_html_image_element_and_dw_and_dh(source, 0.0, 0.0, width, height);
    frame.iter().for_each(Frame::close);
    drawn?;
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

/// A JPEG can be decoded at some eighths of its size, where an image may take six bytes for each of its pixels. None if
/// that gains little, or the browser can't do it.
async fn decoded_smaller(file: &Blob, [width, height]: [f64; 2], scale: f64) -> Option<Frame> {
    let share = (scale * 8.0).ceil() / 8.0;
    if share > 0.25 || file.type_() != "image/jpeg" {
        return None;
    }
    let options = Object::new();
    for (name, value) in [
        ("type", file.type_().into()),
        ("data", JsFuture::from(file.array_buffer()).await.ok()?),
        ("desiredWidth", (width * share).ceil().into()),
        ("desiredHeight", (height * share).ceil().into()),
    ] {
        Reflect::set(&options, &name.into(), &value).ok()?;
    }
    let decoder = ImageDecoder::new(&options).ok()?;
    let decoded = JsFuture::from(decoder.decode()).await;
    decoder.close();
    let frame: Frame = member(&decoded.ok()?, "image").unchecked_into();
    // Otherwise this browser may not have turned it upright.
    if (member(&frame, "displayWidth").as_f64() > member(&frame, "displayHeight").as_f64()) == (width > height) {
        return Some(frame);
    }
    frame.close();
    None
}

/// Against fingerprinting, a browser may hand out a random pattern in place of a canvas. Others only add faint noise.
fn reads_back_white(context: &CanvasRenderingContext2d) -> bool {
    let pixels = context.unchecked_ref::<Readable>().pixels(0, 0, 1, 1);
    pixels.is_ok_and(|pixels| pixels.data().iter().all(|value| *value >= 240))
}
