//! Markdown's marks for bold, italics, code and links, which are no part of a word or a clue.

use crate::rules::answers::without_article;

const MARKS: [&str; 5] = ["**", "__", "`", "*", "_"];
/// Each is searched from for its end. A text with more is no Markdown.
const MOST_MARKS: usize = 40;

/// The marked words that `text` starts with, and what follows them.
fn marked(text: &str) -> Option<(&str, &str)> {
    let link = || {
        let (label, rest) = text.strip_prefix('[')?.split_once("](")?;
        Some((label, rest.split_once(')')?.1))
    };
    let span = MARKS
        .iter()
        .find_map(|mark| text.strip_prefix(mark)?.split_once(mark));
    let is_words = |inside: &str| {
        inside.contains(char::is_alphabetic) && inside.trim_matches([' ', '_']) == inside
    };
    span.or_else(link).filter(|(inside, _)| is_words(inside))
}

/// A word that is set off is followed by its clue, unless the `usual` sign comes before any other mark.
pub fn word_and_clue<'a>(
    text: &'a str,
    usual: Option<(&'a str, &'a str)>,
) -> Option<(&'a str, &'a str)> {
    let set_off = marked(text).filter(|(word, rest)| {
        without_article(&format!("{word} noun")) != Some("noun")
            && rest.starts_with(' ')
            && !rest.trim_start().starts_with('(')
            && (usual.is_none() || marked(rest.trim_start()).is_some())
    });
    set_off.or(usual)
}

pub fn removed(mut text: &str) -> String {
    if !(1..=MOST_MARKS).contains(&text.matches(['*', '_', '`', '[']).count()) {
        return text.into();
    }
    let mut plain = String::new();
    while let Some(first) = text.chars().next() {
        // "Lehrer*innen" and "snake_case" have no marks.
        let can_open = !plain.ends_with(char::is_alphanumeric) && !plain.ends_with('_')
            || text.starts_with("**");
        let (shown, rest) = marked(text)
            .filter(|_| can_open)
            .unwrap_or(text.split_at(first.len_utf8()));
        plain += shown;
        text = rest;
    }
    plain
}
