//! Loading, errors and double submits, for every screen.

use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::Rc;

use graphql_client::GraphQLQuery;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::api::{self, Error};
use crate::browser::double_tap;
use crate::language::use_texts;

/// With neither data nor an error, it is still loading.
pub struct Query<T> {
    /// The last answer for these variables. It stays while a reload runs, and when one fails.
    pub data: Option<Rc<T>>,
    /// Why the last try failed.
    pub error: Option<Error>,
    pub reload: Callback<()>,
}

struct Outcome<Q: GraphQLQuery> {
    variables: Q::Variables,
    data: Option<Rc<Q::ResponseData>>,
    error: Option<Error>,
}

/// Runs a query, and again when its variables or the language change. An answer that was overtaken is dropped.
#[hook]
pub fn use_query<Q>(variables: Q::Variables) -> Query<Q::ResponseData>
where
    Q: GraphQLQuery + 'static,
    Q::Variables: Clone + PartialEq,
    Q::ResponseData: PartialEq,
{
    let outcome = use_mut_ref(|| Outcome::<Q> { variables: variables.clone(), data: None, error: None });
    let reloads = use_mut_ref(|| 0_u32);
    let redraw = use_force_update();
    let language = use_texts().language;

    if outcome.borrow().variables != variables {
        outcome.replace(Outcome { variables: variables.clone(), data: None, error: None });
    }
    use_effect_with((variables, language, *reloads.borrow()), {
        let (outcome, redraw) = (outcome.clone(), redraw.clone());
        move |(variables, ..)| {
            let overtaken = Rc::new(Cell::new(false));
            let (variables, is_overtaken) = (variables.clone(), overtaken.clone());
            spawn_local(async move {
                let answer = api::request::<Q>(variables).await;
                if !is_overtaken.get() {
                    outcome.borrow_mut().record(answer);
                    redraw.force_update();
                }
            });
            move || overtaken.set(true)
        }
    });

    let reload = use_callback((), move |(), ()| {
        *reloads.borrow_mut() += 1;
        redraw.force_update();
    });
    let outcome = outcome.borrow();
    Query { data: outcome.data.clone(), error: outcome.error.clone(), reload }
}

impl<Q: GraphQLQuery<ResponseData: PartialEq>> Outcome<Q> {
    fn record(&mut self, answer: api::Result<Q::ResponseData>) {
        if answer.as_ref().ok() != self.data.as_deref() {
            double_tap::guard();
        }
        match answer {
            Ok(data) => (self.data, self.error) = (Some(Rc::new(data)), None),
            Err(error) => self.error = Some(error),
        }
    }
}

/// Something that a person sets off, and that runs once at a time.
#[derive(Clone)]
pub struct Action {
    progress: Rc<RefCell<Progress>>,
    redraw: UseForceUpdateHandle,
}

#[derive(Default)]
enum Progress {
    #[default]
    Idle,
    Busy,
    Failed(Error),
}

#[hook]
pub fn use_action() -> Action {
    Action { progress: use_mut_ref(Progress::default), redraw: use_force_update() }
}

impl Action {
    pub fn is_busy(&self) -> bool {
        matches!(*self.progress.borrow(), Progress::Busy)
    }

    pub fn error(&self) -> Option<Error> {
        match &*self.progress.borrow() {
            Progress::Failed(error) => Some(error.clone()),
            Progress::Idle | Progress::Busy => None,
        }
    }

    /// Starts the work, unless earlier work is still under way.
    pub fn run(&self, work: impl Future<Output = api::Result<()>> + 'static) {
        self.run_boxed(Box::pin(work));
    }

    /// An event handler that runs the work, each time with its own copy of `handles`.
    pub fn handler<Event, Handles, Work>(
        &self,
        handles: Handles,
        work: impl Fn(Handles) -> Work + 'static,
    ) -> Callback<Event>
    where
        Handles: Clone + 'static,
        Work: Future<Output = api::Result<()>> + 'static,
    {
        let action = self.clone();
        Callback::from(move |_| action.run(work(handles.clone())))
    }

    // Not generic, so that the download holds it once.
    fn run_boxed(&self, work: Pin<Box<dyn Future<Output = api::Result<()>>>>) {
        if self.is_busy() {
            return;
        }
        self.advance(Progress::Busy);
        let action = self.clone();
        spawn_local(async move {
            let progress = work.await.map_or_else(Progress::Failed, |()| Progress::Idle);
            double_tap::guard();
            action.advance(progress);
        });
    }

    fn advance(&self, progress: Progress) {
        self.progress.replace(progress);
        self.redraw.force_update();
    }
}
