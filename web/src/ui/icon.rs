use yew::prelude::*;

/// An outline on a grid of 24, as SVG path data. It is decoration: a word always goes with it.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const BARS: Self = Self("M4 6h11M4 12h16M4 18h7");
    pub const BELL: Self =
        Self("M4.5 17.5c1.5-2 1.5-4 1.5-7.5a6 6 0 0 1 12 0c0 3.5 0 5.5 1.5 7.5zM10 20.5c1 1 3 1 4 0");
    pub const CALENDAR: Self = Self(
        "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8.5 3v4M15.5 3v4M8.5 14.5h2",
    );
    pub const CAMERA: Self =
        Self("M3.5 7.5H8L9.5 5h5L16 7.5h4.5V19h-17zM12 9.5a3.4 3.4 0 1 0 0 6.8 3.4 3.4 0 0 0 0-6.8z");
    pub const CARD: Self = Self("M3 6h18v12H3zM6.5 10h4v4h-4zM14 10.5h4M14 13.5h2.5");
    pub const CHAIN: Self = Self(
        "M9.5 14.5l5-5M11 6.5l1.2-1.2a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5l-1.2 1.2a4.6 4.6 0 0 1-6.5-6.5L6.5 11",
    );
    pub const CHECK: Self = Self("M5 12.5l4.5 4.5L19 7.5");
    pub const CLOCK: Self = Self("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5V12l3 2");
    pub const CLOUD_OFF: Self = Self("M7 18.5a4.5 4.5 0 0 1-.6-8.96 6 6 0 0 1 11.5 1.06 4 4 0 0 1-.9 7.9zM4 21L20 4");
    pub const CROSS: Self = Self("M6 6l12 12M18 6L6 18");
    pub const DOCUMENT: Self = Self("M6 3h8l4.5 4.5V21H6zM14 3v4.5h4.5M9 12.5h6.5M9 16.5h6.5");
    pub const DOWNLOAD: Self = Self("M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14");
    pub const FLAG: Self = Self("M5.5 21V4M5.5 4.5c5-3 8 3 13.5 0v9.5c-5.5 3-8.5-3-13.5 0");
    pub const GIFT: Self = Self(
        "M3.5 8h17v4h-17zM5 12v8h14v-8M12 8v12M12 8C11 3 6.5 3 7 6c.3 1.5 2.5 2 5 2zM12 8c1-5 5.5-5 5-2-.3 1.5-2.5 2-5 2z",
    );
    pub const GLOBE: Self = Self("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18");
    pub const HEART: Self =
        Self("M12 20C7 16.5 3.5 13.3 3.5 9.5a4.6 4.6 0 0 1 8.5-2.4 4.6 4.6 0 0 1 8.5 2.4c0 3.8-3.5 7-8.5 10.5z");
    pub const HOUSE: Self = Self("M3.5 11.5L12 4l8.5 7.5M6 10v10h12V10M10 20v-5h4v5");
    pub const INFO: Self = Self("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11.5v5M12 7.8v.1");
    pub const MAGNIFIER: Self = Self("M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.3 15.3l5.2 5.2");
    pub const PAUSE: Self = Self("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM10 9v6M14 9v6");
    pub const PENCIL: Self = Self("M4 20l1-4.5L16 4.5a2.47 2.47 0 0 1 3.5 3.5L8.5 19zM14 6.5l3.5 3.5");
    pub const PEOPLE: Self = Self(
        "M9 5a3.3 3.3 0 1 0 0 6.6A3.3 3.3 0 0 0 9 5zM3 19.5c.5-6 11.5-6 12 0M15.5 5.3a3.3 3.3 0 0 1 0 6M18 15.3c1.7.8 2.8 2.2 3 4.2",
    );
    pub const PERSON: Self = Self("M12 4a3.8 3.8 0 1 0 0 7.6A3.8 3.8 0 0 0 12 4zM5 20c.5-7 13.5-7 14 0");
    pub const PICTURE: Self = Self("M3.5 5h17v14h-17zM3.5 16.5l5-5 4 4 2.5-2.5 5.5 5M15.5 9v.1");
    pub const PIN: Self = Self("M8 3.5h8M9.5 3.5V9L6 14.5h12L14.5 9V3.5M12 14.5V21");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const SCISSORS: Self =
        Self("M6 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM6 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8.5 8.7L21 18M8.5 15.3L21 6");
    pub const SHARE: Self = Self("M12 15V3M8.5 6.5L12 3l3.5 3.5M8 10H5v11h14V10h-3");
    pub const SHIELD: Self =
        Self("M12 3l7.5 2.5V12c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V5.5zM8.8 12l2.3 2.3 4.1-4.6");
    pub const SOCK: Self = Self("M10 3h8v10.5c0 1-.4 1.9-1.1 2.6l-4.7 4.2a3.9 3.9 0 0 1-5.4-5.6L10 11.8zM10 6.5h8");
    pub const SPEECH: Self = Self(
        "M6 4.5h12a2.5 2.5 0 0 1 2.5 2.5v7a2.5 2.5 0 0 1-2.5 2.5h-6L7.5 20.5v-4H6A2.5 2.5 0 0 1 3.5 14V7A2.5 2.5 0 0 1 6 4.5z",
    );
    pub const TRASH: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10.2 11v5M13.8 11v5");
    pub const WARNING: Self = Self("M12 3.5L2.5 20h19zM12 10v4M12 17v.1");

    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }

    /// The icon, and its word beside it.
    pub fn with(self, word: &str) -> Html {
        html! { <>{ self.view() }<span>{ word }</span></> }
    }
}
