//! What a button or a form does. The parts in `ui` run it, and see to waiting, errors and reloading.

use std::collections::BTreeMap;
use std::pin::Pin;
use std::rc::Rc;

use graphql_client::GraphQLQuery;
use kibo_web::api::{Error, Result, request};
use kibo_web::form::{Attempt, FormHandle, use_form};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::changes::use_changes;

/// What was typed into a form, by the names of its inputs.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub struct Values(BTreeMap<String, String>);

impl Values {
    pub fn of(name: &str, value: impl Into<String>) -> Self {
        Self::default().with(name, value)
    }

    pub fn with(mut self, name: &str, value: impl Into<String>) -> Self {
        self.0.insert(name.to_owned(), value.into());
        self
    }

    pub fn get(&self, name: &str) -> String {
        self.0.get(name).cloned().unwrap_or_default()
    }

    /// The ids that are ticked in a `Several`.
    pub fn list(&self, name: &str) -> Vec<String> {
        self.get(name).split_whitespace().map(str::to_owned).collect()
    }

    /// None for an input that was left empty, or a box that isn't ticked.
    pub fn given(&self, name: &str) -> Option<String> {
        Some(self.get(name)).filter(|value| !value.trim().is_empty())
    }
}

/// A button has no values.
pub type Submission = Attempt<Values>;

type Work<T> = Rc<dyn Fn(Submission) -> Pin<Box<dyn Future<Output = Result<T>>>>>;

#[derive(Clone)]
pub struct Task<T = ()> {
    work: Work<T>,
    confirmation: Option<&'static str>,
}

impl PartialEq for Task {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.work, &other.work)
    }
}

/// A mutation that needs no input.
pub fn send<Q>(variables: Q::Variables) -> Task<Q::ResponseData>
where
    Q: GraphQLQuery + 'static,
    Q::Variables: Clone,
{
    submit::<Q>(|_| variables)
}

/// A mutation whose variables come from a form.
pub fn submit<Q: GraphQLQuery + 'static>(
    variables: impl FnOnce(Submission) -> Q::Variables + Clone + 'static,
) -> Task<Q::ResponseData> {
    Task::new(|form| request::<Q>(variables(form)))
}

impl<T: 'static> Task<T> {
    pub fn new<F: Future<Output = Result<T>> + 'static>(work: impl FnOnce(Submission) -> F + Clone + 'static) -> Self {
        Self { work: Rc::new(move |form| Box::pin(work.clone()(form))), confirmation: None }
    }

    /// What follows on success.
    pub fn then(self, next: impl FnOnce(T) + Clone + 'static) -> Task {
        let Self { work, confirmation } = self;
        let chained = Task::new(move |form| {
            let running = work(form);
            async move { running.await.map(next) }
        });
        Task { confirmation, ..chained }
    }

    /// It runs only if the form passes this check.
    pub fn validate(self, check: impl Fn(&Values) -> Result<()> + 'static) -> Self {
        let Self { work, confirmation } = self;
        let checked = move |form: Submission| match check(&form) {
            Ok(()) => work(form),
            Err(error) => Box::pin(std::future::ready(Err(error))),
        };
        Self { work: Rc::new(checked), confirmation }
    }

    /// If its object has changed or gone, its button may go too. The error is then shown elsewhere, until the next try.
    pub fn report_outdated(self, on_outdated: &Callback<Option<Error>>) -> Self {
        let (Self { work, confirmation }, on_outdated) = (self, on_outdated.clone());
        let watched = Self::new(move |form| async move {
            let outcome = work(form).await;
            on_outdated.emit(outcome.as_ref().err().cloned().filter(is_outdated));
            outcome
        });
        Self { confirmation, ..watched }
    }

    /// For one that removes something: a colleague, or a try whose answer was lost, may have done it.
    pub fn ignore_not_found(self) -> Task {
        let Self { work, confirmation } = self;
        let lenient = Task::new(move |form| async move {
            work(form).await.map(drop).or_else(|error| if error.has_code("NOT_FOUND") { Ok(()) } else { Err(error) })
        });
        Task { confirmation, ..lenient }
    }

    /// Success is confirmed in these words.
    pub fn with_toast(self, confirmation: &'static str) -> Task {
        Task { confirmation: Some(confirmation), ..self.then(drop) }
    }
}

/// Whether the task failed because its object has changed or gone since the page was loaded.
pub fn is_outdated(error: &Error) -> bool {
    error.has_code("NOT_FOUND") || error.has_code("CONFLICT")
}

/// The last error of the tasks that were given the callback, by [`Task::report_outdated`].
#[hook]
pub fn use_outdated() -> (Option<Error>, Callback<Option<Error>>) {
    let outdated = use_state(|| None);
    ((*outdated).clone(), use_callback(outdated.setter(), |error, outdated| outdated.set(error)))
}

/// Runs a form's tasks. After each, all that the page shows is loaded again.
#[derive(Clone)]
pub struct Runner {
    form: FormHandle,
    on_change: Callback<Option<&'static str>>,
}

/// For what has no fields.
#[hook]
pub fn use_runner() -> Runner {
    let form = use_form(None);
    use_runner_for(&form)
}

#[hook]
pub fn use_runner_for(form: &FormHandle) -> Runner {
    // Whoever comes back to a named form should know of a lost answer, but not of an old refusal.
    use_effect_with(form.clone(), |form| {
        let form = form.clone();
        move || {
            if form.error().is_some_and(|error| !error.may_have_arrived()) {
                form.dismiss_error();
            }
        }
    });
    Runner { form: form.clone(), on_change: use_changes().announce }
}

impl Runner {
    pub fn is_sending(&self) -> bool {
        self.form.is_sending()
    }

    pub fn error(&self) -> Option<Error> {
        self.form.error()
    }

    pub fn run(&self, task: &Task) {
        if !self.is_sending() {
            self.submit(task, Submission::default());
        }
    }

    pub fn submit(&self, task: &Task, form: Submission) {
        let (running, confirmation, on_change) = ((task.work)(form), task.confirmation, self.on_change.clone());
        self.form.submit(async move {
            let outcome = running.await;
            match &outcome {
                Ok(()) => on_change.emit(confirmation),
                Err(error) if error.may_have_arrived() || error.has_code("UNAUTHENTICATED") || is_outdated(error) => {
                    on_change.emit(None)
                }
                Err(_) => {}
            }
            outcome
        });
    }
}
