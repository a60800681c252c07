use kibo::http::pages::site::asset_path;

#[test]
fn a_file_that_is_not_built_in_is_asked_for_by_its_plain_name() {
    assert_eq!(asset_path("unknown.css"), "/assets/unknown.css");
}
