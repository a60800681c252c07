use kibo::budget::window::Window;
use kibo::platform::clock::{HOUR, Instant, MINUTE};

fn at(time: &str) -> Instant {
    format!("2027-03-01T{time}Z").parse().unwrap()
}

#[test]
fn a_window_has_its_start_but_not_its_end() {
    let window = Window::around(at("10:59:59.999"), HOUR);
    assert_eq!(window, Window { start: at("10:00:00"), end: at("11:00:00") });
    assert_eq!(Window::around(window.start, HOUR), window);
    assert_eq!(Window::around(window.end, HOUR).previous(), window);
}

#[test]
fn the_previous_window_fades_out_and_never_fills_the_limit() {
    let window = Window::around(at("10:00:00"), HOUR);
    let carried = |count, minutes| window.carried_over(count, 12, window.start + MINUTE * minutes);
    assert_eq!([carried(12, 0), carried(12, 30), carried(12, 59)], [11, 6, 0]);
    assert_eq!([carried(1000, 30), carried(4, 30), carried(0, 0)], [6, 2, 0]);
}

#[test]
fn a_wait_is_rounded_up() {
    assert_eq!(Window::around(at("10:00:00"), HOUR).wait(at("10:59:58.999")).num_seconds(), 2);
}
