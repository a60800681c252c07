//! The icons that only staff see.

use kibo_web::ui::Icon;

pub const BACK: Icon = Icon("M14.5 5.5L8 12l6.5 6.5");
pub const CHILD: Icon =
    Icon("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 11v.1M15 11v.1M8.8 14.8c1.7 2 4.7 2 6.4 0M12 3c2 1.5 1.5 4-.8 3.8");
pub const CODE: Icon = Icon("M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14");
pub const COPY: Icon = Icon("M9 9h11v11H9zM5 15H4V4h11v1");
pub const DEVICE: Icon = Icon("M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17.5h2");
pub const DOTS: Icon = Icon("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 12v.1M12 12v.1M16 12v.1");
pub const DOWN: Icon = Icon("M12 5v14M6.5 13.5L12 19l5.5-5.5");
pub const EXIT: Icon = Icon("M10 4H5v16h5M10 12h10M16 8l4 4-4 4");
pub const EYE: Icon =
    Icon("M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z");
pub const FORWARD: Icon = Icon("M9.5 5.5L16 12l-6.5 6.5");
pub const KEY: Icon = Icon("M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11.3 12.3L20 3.5M16.5 7l3 3");
pub const MAIL: Icon = Icon("M3.5 5.5h17v13h-17zM3.5 6.5L12 13l8.5-6.5");
pub const MEGAPHONE: Icon = Icon("M4 9.5h4l11-5v15l-11-5H4zM8 14.5l1.5 5.5");
pub const PRINTER: Icon = Icon("M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z");
pub const SLIDERS: Icon = Icon("M4 7h16M4 17h16M9 4v6M15 14v6");
pub const UNDO: Icon = Icon("M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H9");
pub const UP: Icon = Icon("M12 19V5M6.5 10.5L12 5l5.5 5.5");
