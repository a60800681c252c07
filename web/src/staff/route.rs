//! The addresses under `/admin`. The server's mails link to some of them.

use kibo_web::browser::history;
use web_sys::{Location, UrlSearchParams};

#[derive(Clone, PartialEq)]
pub enum Route {
    Home,
    SignUp { invitation: Option<String> },
    Resend,
    Forgot,
    Verify { token: String },
    Reset { token: String },
    ChangeEmail { token: String },
    Invitation { id: String },
    Account,
    Kitas,
    Kita { id: String, section: Section },
    Console(ConsoleSection),
}

#[derive(Clone, Copy, PartialEq)]
pub enum ConsoleSection {
    Kitas,
    Import,
    Broadcasts,
    Legal,
    Health,
    Log,
}

impl ConsoleSection {
    const ALL: [Self; 6] = [Self::Kitas, Self::Import, Self::Broadcasts, Self::Legal, Self::Health, Self::Log];

    fn segment(self) -> &'static str {
        match self {
            Self::Kitas => "kitas",
            Self::Import => "import",
            Self::Broadcasts => "notices",
            Self::Legal => "legal",
            Self::Health => "health",
            Self::Log => "log",
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Section {
    /// Today. The council has none, and gets its notices.
    Home,
    Notices,
    Calendar,
    Children,
    Child(String),
    Messages,
    /// A child's.
    Thread(String),
    Board(String),
    /// With the board that it is meant for, or for all.
    NewNotice(Option<String>),
    /// A new one that is begun for this group.
    IllnessNotice(String),
    /// A new one that asks who needs a place on this day.
    EmergencyCare(String),
    Notice(String),
    EditNotice(String),
    CopyNotice(String),
    Closures,
    Poster,
    NewYear,
    Reports,
    Approvals,
    Team,
    Boards,
    Settings,
    Spam,
    Data,
    More,
}

impl Route {
    /// An unknown address leads home.
    pub fn at(location: &Location) -> Self {
        let query = location.search().and_then(|search| UrlSearchParams::new_with_str(&search)).ok();
        Self::parse(&location.pathname().unwrap_or_default(), |name| query.as_ref()?.get(name))
    }

    fn parse(path: &str, parameter: impl Fn(&str) -> Option<String>) -> Self {
        let token = parameter("token").unwrap_or_default();
        match path.split('/').filter(|segment| !segment.is_empty()).skip(1).collect::<Vec<_>>()[..] {
            ["sign-up"] => Self::SignUp { invitation: parameter("invitation") },
            ["resend"] => Self::Resend,
            ["forgot"] => Self::Forgot,
            ["verify"] => Self::Verify { token },
            ["reset"] => Self::Reset { token },
            ["email"] => Self::ChangeEmail { token },
            ["invitation"] => Self::Invitation { id: parameter("id").unwrap_or_default() },
            ["account"] => Self::Account,
            ["kitas"] => Self::Kitas,
            ["kitas", id, ref rest @ ..] => Section::at(rest).of(id),
            ["console", ref rest @ ..] => {
                let named = ConsoleSection::ALL.into_iter().find(|section| rest == [section.segment()]);
                Self::Console(named.unwrap_or(ConsoleSection::Kitas))
            }
            _ => Self::Home,
        }
    }

    pub fn path(&self) -> String {
        let with = |page, name, value: &str| format!("/admin/{page}?{name}={}", js_sys::encode_uri_component(value));
        match self {
            Self::Home => "/admin".into(),
            Self::SignUp { invitation: None } => "/admin/sign-up".into(),
            Self::SignUp { invitation: Some(id) } => with("sign-up", "invitation", id),
            Self::Resend => "/admin/resend".into(),
            Self::Forgot => "/admin/forgot".into(),
            Self::Verify { token } => with("verify", "token", token),
            Self::Reset { token } => with("reset", "token", token),
            Self::ChangeEmail { token } => with("email", "token", token),
            Self::Invitation { id } => with("invitation", "id", id),
            Self::Account => "/admin/account".into(),
            Self::Kitas => "/admin/kitas".into(),
            Self::Kita { id, section } => format!("/admin/kitas/{id}{}", section.path()),
            Self::Console(section) => format!("/admin/console/{}", section.segment()),
        }
    }

    pub fn visit(&self) {
        history::go_to(&self.path());
    }

    /// Like `visit`, but the back button skips the page that is left.
    pub fn redirect(&self) {
        history::replace_with(&self.path());
    }
}

impl Section {
    pub fn of(self, kita_id: &str) -> Route {
        Route::Kita { id: kita_id.to_owned(), section: self }
    }

    fn at(segments: &[&str]) -> Self {
        match *segments {
            ["boards", id] => Self::Board(id.to_owned()),
            ["boards", id, "notice"] => Self::NewNotice(Some(id.to_owned())),
            ["boards", id, "illness"] => Self::IllnessNotice(id.to_owned()),
            ["children"] => Self::Children,
            ["children", id] => Self::Child(id.to_owned()),
            ["messages"] => Self::Messages,
            ["messages", id] => Self::Thread(id.to_owned()),
            ["emergency-care", day] => Self::EmergencyCare(day.to_owned()),
            ["notices"] => Self::Notices,
            ["notice"] => Self::NewNotice(None),
            ["notices", id] => Self::Notice(id.to_owned()),
            ["notices", id, "edit"] => Self::EditNotice(id.to_owned()),
            ["notices", id, "copy"] => Self::CopyNotice(id.to_owned()),
            ["closures"] => Self::Closures,
            ["poster"] => Self::Poster,
            ["new-year"] => Self::NewYear,
            ["reports"] => Self::Reports,
            ["approvals"] => Self::Approvals,
            ["team"] => Self::Team,
            ["calendar"] => Self::Calendar,
            ["boards"] => Self::Boards,
            ["settings"] => Self::Settings,
            ["spam"] => Self::Spam,
            ["data"] => Self::Data,
            ["more"] => Self::More,
            _ => Self::Home,
        }
    }

    fn path(&self) -> String {
        match self {
            Self::Home => String::new(),
            Self::Notices => "/notices".into(),
            Self::Children => "/children".into(),
            Self::Child(id) => format!("/children/{id}"),
            Self::Messages => "/messages".into(),
            Self::Thread(id) => format!("/messages/{id}"),
            Self::EmergencyCare(day) => format!("/emergency-care/{day}"),
            Self::IllnessNotice(id) => format!("/boards/{id}/illness"),
            Self::Board(id) => format!("/boards/{id}"),
            Self::NewNotice(Some(id)) => format!("/boards/{id}/notice"),
            Self::NewNotice(None) => "/notice".into(),
            Self::Notice(id) => format!("/notices/{id}"),
            Self::EditNotice(id) => format!("/notices/{id}/edit"),
            Self::CopyNotice(id) => format!("/notices/{id}/copy"),
            Self::Closures => "/closures".into(),
            Self::Poster => "/poster".into(),
            Self::NewYear => "/new-year".into(),
            Self::Reports => "/reports".into(),
            Self::Approvals => "/approvals".into(),
            Self::Team => "/team".into(),
            Self::Calendar => "/calendar".into(),
            Self::Boards => "/boards".into(),
            Self::Settings => "/settings".into(),
            Self::Spam => "/spam".into(),
            Self::Data => "/data".into(),
            Self::More => "/more".into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_page_is_found_at_its_own_path() {
        use Section::*;
        let with_id = [Board, Child, Thread, EmergencyCare, IllnessNotice, Notice, EditNotice, CopyNotice, |id| {
            NewNotice(Some(id))
        }]
        .map(|section| section("b".into()));
        let sections = [
            Home,
            Notices,
            Children,
            Messages,
            NewNotice(None),
            Closures,
            Poster,
            NewYear,
            Reports,
            Approvals,
            Team,
            Calendar,
            Boards,
            Settings,
            Spam,
            Data,
            More,
        ]
        .into_iter()
        .chain(with_id);
        let others = [
            Route::Home,
            Route::SignUp { invitation: None },
            Route::Resend,
            Route::Forgot,
            Route::Account,
            Route::Kitas,
        ];
        for route in
            sections.map(|section| section.of("k")).chain(others).chain(ConsoleSection::ALL.map(Route::Console))
        {
            assert!(Route::parse(&format!("{}/", route.path()), |_| None) == route, "{}", route.path());
        }
    }

    #[test]
    fn a_mails_link_brings_its_token_and_an_unknown_address_leads_home() {
        let token = |name: &str| (name == "token").then(|| "secret".to_owned());
        assert!(Route::parse("/admin/reset", token) == Route::Reset { token: "secret".into() });
        assert!(Route::parse("/admin/nowhere", token) == Route::Home);
    }
}
