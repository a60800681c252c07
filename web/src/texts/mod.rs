//! Every text of the parents' app and the shared parts. A language is one file that fills `Texts`, so a missing
//! text fails the build.

pub mod de;
pub mod en;

pub struct Texts {
    // The language itself
    /// The tag for `lang` and `Accept-Language`.
    pub tag: &'static str,
    /// The locale for dates and waits.
    pub locale: &'static str,
    /// `ltr` or `rtl`.
    pub direction: &'static str,
    pub name: &'static str,

    // Shared with the staff app, so these address nobody
    pub language: &'static str,
    pub imprint: &'static str,
    pub privacy: &'static str,
    pub close: &'static str,
    pub cancel: &'static str,
    pub loading: &'static str,
    pub try_again: &'static str,
    pub unreachable: &'static str,
    pub optional: &'static str,
    pub characters_left: fn(count: usize) -> String,
    pub characters_over: fn(count: usize) -> String,
    pub info: &'static str,
    pub offer: &'static str,
    pub wanted: &'static str,
    pub lost_and_found: &'static str,
    pub event: &'static str,
    pub help: &'static str,
    pub edited: &'static str,
    pub until: fn(day: &str) -> String,

    // The board
    pub boards: &'static str,
    pub filter: &'static str,
    pub all: &'static str,
    pub older_notes: &'static str,
    pub older_notes_came: fn(count: usize) -> String,
    pub no_match_title: &'static str,
    pub no_match: &'static str,
    pub no_match_yet: &'static str,
    pub empty_title: &'static str,
    pub empty: &'static str,
    pub empty_and_closed: &'static str,
    pub paused: &'static str,
    pub read_only: &'static str,
    pub no_boards_title: &'static str,
    pub no_boards: &'static str,
    pub board_gone_title: &'static str,
    pub board_gone: &'static str,
    pub dead_link_title: &'static str,
    pub dead_link: &'static str,
    pub not_loaded_title: &'static str,
    pub stale: &'static str,

    // The form
    pub pin: &'static str,
    pub new_note: &'static str,
    pub category: &'static str,
    pub title: &'static str,
    pub text: &'static str,
    pub author: &'static str,
    pub contact: &'static str,
    pub contact_hint: &'static str,
    pub expires_on: &'static str,
    pub submit: &'static str,
    pub sending: &'static str,
    pub discard: &'static str,
    pub draft_restored: &'static str,
    pub text_is_kept: &'static str,
    pub title_missing: &'static str,
    pub too_long: fn(field: &str, limit: usize) -> String,
    pub must_wait: fn(when: &str) -> String,
    pub pinned: &'static str,

    // Own notes
    pub yours: &'static str,
    pub edit: &'static str,
    pub edit_title: &'static str,
    pub save: &'static str,
    pub saved: &'static str,
    pub extend: &'static str,
    pub extend_title: &'static str,
    pub extend_hint: fn(day: &str) -> String,
    pub day_missing: &'static str,
    pub extended: &'static str,
    pub remove: &'static str,
    pub remove_title: &'static str,
    pub remove_warning: &'static str,
    pub removed: &'static str,
    pub private_link: &'static str,
    pub private_link_help: &'static str,
    pub forgetful_browser: &'static str,
    pub copy: &'static str,
    pub copied: &'static str,
    pub copy_by_hand: &'static str,
    pub private_link_dead: &'static str,
}
