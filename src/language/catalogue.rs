//! Looks each English sentence up in a gettext translation, and fills in its named values.

use std::fmt::{Display, Write};
use std::path::Path;
use std::sync::Mutex;

use spiritless_po::Catalog;

use crate::failure::Failure;

/// Without one, sentences stay as they are written in the source.
static TRANSLATION: Mutex<Option<Catalog>> = Mutex::new(None);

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

pub(crate) use {tr, trn, value};

/// Speaks the language of a .po file from now on.
pub fn load_translation(path: &Path) -> Result<(), Failure> {
    let unusable = |problem: &dyn Display| {
        let file = path.display();
        Failure::Unusable(tr!(
            "{file} is not a translation that can be read: {problem}",
            file,
            problem
        ))
    };
    let text = std::fs::read_to_string(path).map_err(|error| unusable(&error))?;
    let mut catalog = Catalog::new();
    catalog.add_str(&text).map_err(|error| unusable(&error))?;
    if let Ok(mut translation) = TRANSLATION.lock() {
        *translation = Some(catalog);
    }
    Ok(())
}

pub fn translate(context: Option<&str>, english: &str) -> String {
    match (TRANSLATION.lock().as_deref(), context) {
        (Ok(Some(catalog)), Some(context)) => printable(catalog.pgettext(context, english)),
        (Ok(Some(catalog)), None) => printable(catalog.gettext(english)),
        _ => english.to_owned(),
    }
}

pub fn translate_plural(one: &str, many: &str, count: usize) -> String {
    match TRANSLATION.lock().as_deref() {
        Ok(Some(catalog)) => printable(catalog.ngettext(one, many, count)),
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
