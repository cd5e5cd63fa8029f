//! Looks each English sentence up in a gettext translation, and fills in its named values.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use spiritless_po::Catalog;

use super::Language;

static CURRENT: Mutex<Current> = Mutex::new(Current {
    language: None,
    catalogs: BTreeMap::new(),
    on_trial: None,
});

struct Current {
    language: Option<&'static Language>,
    /// Each is read when its language is first used. English has none.
    catalogs: BTreeMap<&'static str, Option<Catalog>>,
    /// A translator's own file, which stays whatever the language.
    on_trial: Option<Catalog>,
}

impl Current {
    /// Without one, sentences stay as they are written in the source.
    fn catalog(&self) -> Option<&Catalog> {
        let own = || self.catalogs.get(self.language?.code())?.as_ref();
        self.on_trial.as_ref().or_else(own)
    }
}

/// No panic can leave it half changed, so a poisoned lock is as good as any.
fn current() -> MutexGuard<'static, Current> {
    CURRENT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A sentence in the player's language: `tr!("Hello, {name}!", name = player.name())`.
///
/// A word that could be translated in two ways gets a context: `tr!("level" => "hard")`.
macro_rules! tr {
    ($context:literal => $english:literal) => {
        $crate::language::translate(Some($context), $english)
    };
    ($english:literal) => {
        $crate::language::translate(None, $english)
    };
    ($english:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::language::fill(
            &$crate::language::translate(None, $english),
            &[$($crate::language::value!($name $(= $value)?)),+],
        )
    };
}

/// A sentence that depends on a number: `trn!("{count} word", "{count} words", words.len())`.
macro_rules! trn {
    ($one:literal, $many:literal, $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count: usize = $count;
        $crate::language::fill(
            &$crate::language::translate_plural($one, $many, count),
            &[
                ("count", &$crate::language::thousands(count)),
                $($crate::language::value!($name $(= $value)?)),*
            ],
        )
    }};
}

/// As in `format!`, a lone `name` is short for `name = name`.
macro_rules! value {
    ($name:ident) => {
        (stringify!($name), &$name)
    };
    ($name:ident = $value:expr) => {
        (stringify!($name), &$value)
    };
}

pub(crate) use tr;
pub(crate) use trn;
pub(crate) use value;

pub fn switch_to(language: &'static Language) {
    let mut current = current();
    current
        .catalogs
        .entry(language.code())
        .or_insert_with(|| catalog_of(language));
    current.language = Some(language);
}

/// Words something in another language than the game's, as for a voice that has only that one.
pub fn in_language<T>(language: &'static Language, word: impl FnOnce() -> T) -> T {
    let usual = current_language();
    switch_to(language);
    let worded = word();
    switch_to(usual);
    worded
}

pub fn current_language() -> &'static Language {
    current().language.unwrap_or(Language::english())
}

/// `cargo test` checks that every language's file can be read.
pub(super) fn catalog_of(language: &Language) -> Option<Catalog> {
    parse(language.translation)
        .ok()
        .filter(|_| !language.translation.is_empty())
}

/// A new file's header is marked as fuzzy, and its rule for plurals holds even so.
pub(super) fn parse(file: &str) -> Result<Catalog, spiritless_po::Error> {
    let file = file.trim_start_matches('\u{FEFF}');
    let mut catalog = Catalog::new();
    catalog.add_str(&file[file.find("msgid \"\"").unwrap_or(0)..])?;
    Ok(catalog)
}

/// Uses the sentences of a .po file from now on. The error says why it cannot be.
pub fn load_translation(path: &Path) -> Result<(), String> {
    let unusable = |problem: &dyn Display| {
        let file = path.display();
        tr!(
            "{file} is not a translation that can be read: {problem}",
            file,
            problem
        )
    };
    let text = std::fs::read_to_string(path).map_err(|error| unusable(&error))?;
    let catalog = parse(&text).map_err(|error| unusable(&error))?;
    current().on_trial = Some(catalog);
    Ok(())
}

pub fn translate(context: Option<&str>, english: &str) -> String {
    match (current().catalog(), context) {
        (Some(catalog), Some(context)) => printable(catalog.pgettext(context, english)),
        (Some(catalog), None) => printable(catalog.gettext(english)),
        _ => english.to_owned(),
    }
}

pub fn translate_plural(one: &str, many: &str, count: usize) -> String {
    match current().catalog() {
        Some(catalog) => printable(catalog.ngettext(one, many, count)),
        _ if count == 1 => one.to_owned(),
        _ => many.to_owned(),
    }
}

fn printable(translated: &str) -> String {
    translated.replace(char::is_control, "")
}

/// Puts each value where its `{name}` stands. Braces inside a value are left alone.
pub fn fill(sentence: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut filled = String::with_capacity(sentence.len() * 2);
    let mut rest = sentence;
    while let Some((before, opened)) = rest.split_once('{')
        && let Some((name, after)) = opened.split_once('}')
    {
        filled.push_str(before);
        let _cannot_fail = match values.iter().find(|(known, _)| *known == name) {
            Some((_, value)) => write!(filled, "{value}"),
            // A translator's slip stays in sight.
            None => write!(filled, "{{{name}}}"),
        };
        rest = after;
    }
    filled + rest
}
