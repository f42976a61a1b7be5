//! What the About sheet shows.

use play::Refusal;

use super::define::commands;
use crate::engine::Engine;

const LICENCES: &str = concat!(
    include_str!("../../../../../LICENSE"),
    "\n",
    include_str!("../../../../../packaging/third-party-notices.txt")
);

commands!(
    /// The number of this release.
    async fn version(_: &Engine) -> Result<&'static str, Refusal> {
        Ok(env!("CARGO_PKG_VERSION"))
    }

    /// The app's own licence, then the notices of what it is built from.
    async fn licences(_: &Engine) -> Result<&'static str, Refusal> {
        Ok(LICENCES)
    }
);
