use puzzles::link::APP_ADDRESS;

/// What comes before a link's `#`: the site that `TUBES_AND_TILES_SITE` named at build time, or else the app.
pub fn link_address() -> &'static str {
    option_env!("TUBES_AND_TILES_SITE").filter(|site| !site.is_empty()).unwrap_or(APP_ADDRESS)
}
