//! Reads one language's file: as much of i18next's JSON as `tubetile` needs.

use icu_locale::{LanguageIdentifier, LocaleExpander};
use icu_plurals::{PluralCategory, PluralRules};
use include_dir::{Dir, include_dir};
use serde_json::Value;

pub(super) const ENGLISH: &str = "en";

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../ui/locales");

pub(super) struct Catalogue {
    tag: String,
    texts: Value,
}

impl Catalogue {
    pub(super) fn load(tag: &str) -> Self {
        Self { tag: tag.to_owned(), texts: read(tag) }
    }

    /// The catalogue of a locale's language in its script, or else in any script, or else English.
    pub(super) fn closest_to(locale: Option<&str>) -> Self {
        let Some(wanted) = locale.and_then(with_likely_script) else { return Self::load(ENGLISH) };
        let index = read("index");
        let tags = index.as_array().into_iter().flatten().filter_map(|language| language["tag"].as_str());
        let offered = tags.filter_map(|tag| Some((tag, with_likely_script(tag)?)));
        let same_language = offered.filter(|(_, offered)| offered.language == wanted.language);
        let closest = same_language.min_by_key(|(_, offered)| offered.script != wanted.script);
        Self::load(closest.map_or(ENGLISH, |(tag, _)| tag))
    }

    pub(super) fn is_english(&self) -> bool {
        self.tag == ENGLISH
    }

    pub(super) fn text(&self, key: &str, values: &Value) -> Option<String> {
        let mut pieces = self.form(key, values)?.split("{{");
        let mut text = pieces.next()?.to_owned();
        for piece in pieces {
            let (placeholder, rest) = piece.split_once("}}")?;
            // A format may follow the name. A terminal does without it.
            let name = placeholder.split(',').next()?;
            text += &self.written(&values[name])?;
            text += rest;
        }
        Some(text)
    }

    /// The most specific text that there is for the values' `context` and `count`.
    fn form(&self, key: &str, values: &Value) -> Option<&str> {
        let mut path = format!("/{}", key.replace('.', "/"));
        if let Some(context) = values["context"].as_str() {
            path = format!("{path}_{context}");
        }
        let category = values["count"].as_u64().and_then(|count| self.plural_category(count));
        let plural = category.and_then(|category| self.texts.pointer(&format!("{path}_{category}")));
        let other = || category.and(self.texts.pointer(&format!("{path}_other")));
        plural.or_else(other).or_else(|| self.texts.pointer(&path))?.as_str()
    }

    fn plural_category(&self, count: u64) -> Option<&'static str> {
        let language: LanguageIdentifier = self.tag.parse().ok()?;
        Some(match PluralRules::try_new_cardinal((&language).into()).ok()?.category_for(count) {
            PluralCategory::Zero => "zero",
            PluralCategory::One => "one",
            PluralCategory::Two => "two",
            PluralCategory::Few => "few",
            PluralCategory::Many => "many",
            PluralCategory::Other => "other",
        })
    }

    fn written(&self, value: &Value) -> Option<String> {
        match value {
            Value::Null => None,
            Value::String(text) => Some(text.clone()),
            Value::Array(items) => {
                let items: Option<Vec<_>> = items.iter().map(|item| self.written(item)).collect();
                Some(items?.join(self.form("tubetile.listSeparator", &Value::Null)?))
            }
            other => Some(other.to_string()),
        }
    }
}

fn read(name: &str) -> Value {
    let file = LOCALES.get_file(format!("{name}.json"));
    file.and_then(|file| serde_json::from_slice(file.contents()).ok()).unwrap_or_default()
}

/// `zh-TW` becomes `zh-Hant-TW`. A system may give what is no tag, such as `C`.
fn with_likely_script(tag: &str) -> Option<LanguageIdentifier> {
    let mut identifier = tag.parse().ok()?;
    LocaleExpander::new_common().maximize(&mut identifier);
    Some(identifier)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::Catalogue;

    #[test]
    fn a_locale_finds_its_language_in_its_script_or_else_english() {
        let locales = [
            Some("zh-CN"),
            Some("zh-TW"),
            Some("zh"),
            Some("pt-PT"),
            Some("en-GB"),
            Some("xx"),
            Some("C"),
            None,
        ];
        let tags = locales.map(|locale| Catalogue::closest_to(locale).tag);
        assert_eq!(tags, ["zh-Hans", "zh-Hant", "zh-Hans", "pt", "en", "en", "en", "en"]);
    }

    #[test]
    fn a_count_chooses_among_the_forms_of_the_language() {
        let forms = json!({"n_one": "{{count}} ход", "n_few": "{{count}} хода", "n_many": "{{count}} ходов"});
        let russian = Catalogue { tag: "ru".into(), texts: forms };
        let texts = [21, 3, 11].map(|count| russian.text("n", &json!({"count": count})).unwrap());
        assert_eq!(texts, ["21 ход", "3 хода", "11 ходов"]);
    }
}
