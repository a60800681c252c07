//! A query and its errors, for any screen.

use std::cell::Cell;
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
    /// When the data came, in milliseconds since 1970.
    pub answered_at: Option<f64>,
    pub reload: Callback<()>,
}

struct Outcome<Q: GraphQLQuery> {
    variables: Q::Variables,
    data: Option<Rc<Q::ResponseData>>,
    answered_at: Option<f64>,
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
    let outcome =
        use_mut_ref(|| Outcome::<Q> { variables: variables.clone(), data: None, answered_at: None, error: None });
    let reloads = use_mut_ref(|| 0_u32);
    let redraw = use_force_update();
    let language = use_texts().language;

    if outcome.borrow().variables != variables {
        outcome.replace(Outcome { variables: variables.clone(), data: None, answered_at: None, error: None });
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
    Query { data: outcome.data.clone(), error: outcome.error.clone(), answered_at: outcome.answered_at, reload }
}

impl<Q: GraphQLQuery<ResponseData: PartialEq>> Outcome<Q> {
    fn record(&mut self, answer: api::Result<Q::ResponseData>) {
        if answer.as_ref().ok() != self.data.as_deref() {
            double_tap::guard();
        }
        match answer {
            Ok(data) => {
                (self.data, self.answered_at, self.error) = (Some(Rc::new(data)), Some(js_sys::Date::now()), None)
            }
            Err(error) => self.error = Some(error),
        }
    }
}
