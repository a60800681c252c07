use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

/// The white margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// Black on white in dark mode too, and still readable with a drawing pin through it.
pub fn qr_code(content: &str, label: &'static str) -> Html {
    let Ok(code) = QrCode::encode_text(content, QrCodeEcc::Quartile) else { return Html::default() };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let outline: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" role="img" aria-label={label} viewBox={format!("0 0 {side} {side}")}>
            <rect width="100%" height="100%" fill="#fff" />
            <path d={outline} fill="#000" shape-rendering="crispEdges" />
        </svg>
    }
}
