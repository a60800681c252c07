//! `/help`, and its letter to parents.

use std::fs;

use regex::Regex;

use crate::support::*;

const PAGES: [&str; 3] = ["/help?", "/help/letter?", "/help/letter?cards&"];

#[tokio::test]
async fn each_label_that_the_guide_quotes_is_one_that_the_apps_show() {
    let (app, quoted) = (TestApp::new().await, Regex::new("<samp>(.*?)</samp>").unwrap());
    let mut unknown = Vec::new();
    for language in ["de", "en"] {
        let read = |file| format!("{}/../locales/{language}/{file}.ftl", env!("CARGO_MANIFEST_DIR"));
        let catalogues = ["app", "staff-app"].map(|file| fs::read_to_string(read(file)).unwrap()).concat();
        for page in PAGES {
            let body = app.client().get(&format!("{page}lang={language}")).await.body;
            let labels = Vec::from_iter(quoted.captures_iter(&body).map(|found| found[1].to_owned()));
            assert!(!labels.is_empty(), "{page} {language}");
            unknown.extend(labels.into_iter().filter(|label| !catalogues.contains(&format!(" = {label}\n"))));
        }
    }
    assert_eq!(unknown, [""; 0]);
}

#[tokio::test]
async fn whoever_reads_no_german_gets_english() {
    let app = TestApp::new().await;
    for page in PAGES {
        for (preferences, tag) in [("de-AT", "de"), ("en", "en"), ("ar", "en")] {
            let body = app.client().language(preferences).get(page).await.body;
            assert!(body.contains(&format!(r#"<html lang="{tag}" dir="ltr">"#)), "{page} {preferences}");
        }
    }
}
