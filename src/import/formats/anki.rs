//! Anki's text exports. They start with `#key:value` lines, and never have a title row.

use super::{delimited, html};
use crate::import::collector::Collector;
use crate::import::sheet::{Row, Sheet};
use crate::import::{Problem, line};

const SEPARATORS: [(&str, &str); 6] = [
    ("tab", "\t"),
    ("pipe", "|"),
    ("semicolon", ";"),
    ("comma", ","),
    ("colon", ":"),
    ("space", " "),
];
/// A card with more gaps than this gives its first ones.
const MOST_GAPS: usize = 20;

pub fn is_export(text: &str) -> bool {
    let keys = [
        "separator",
        "html",
        "columns",
        "notetype",
        "deck",
        "tags",
        "if matches",
    ];
    settings(text).any(|(key, _)| {
        keys.contains(&key.as_str()) || (key.ends_with(" column") && !key.starts_with(' '))
    })
}

fn settings(text: &str) -> impl Iterator<Item = (String, &str)> {
    let top = text.lines().map_while(|line| line.strip_prefix('#'));
    top.filter_map(|line| line.split_once(':'))
        .map(|(key, value)| (key.to_lowercase(), value))
}

pub fn read(text: &str, collector: &mut Collector) -> Result<Sheet, Problem> {
    let setting = |name| Some(settings(text).find(|(key, _)| key == name)?.1);
    let separator = separator(setting("separator"), text);
    let strip = match setting("html").map(str::trim) {
        Some("true") => html::strip,
        _ => html::strip_if_any,
    };
    let names = setting("columns").map(|names| names.split(separator).map(String::from).collect());
    let mut header: Vec<String> = names.unwrap_or_default();
    for (key, value) in settings(text).filter(|(key, _)| key.ends_with(" column")) {
        if let Ok(number @ 1..=64) = value.trim().parse::<usize>() {
            header.resize(header.len().max(number), String::new());
            header[number - 1] = if key == "deck column" { "deck" } else { "id" }.into();
        }
    }
    let mut sheet = Sheet::new("", Some(header));
    let top = text
        .lines()
        .take_while(|line| line.starts_with('#'))
        .count();
    for mut row in delimited::split(text, separator, usize::MAX)?.rows {
        row.cells.iter_mut().for_each(strip);
        if !row.cells[0].starts_with('#') {
            push_cards(row, &mut sheet);
        } else if row.number > top {
            collector.offer(&row.text());
        }
    }
    Ok(sheet)
}

/// Unless it is declared, it is the first of Anki's own that the first card has.
fn separator(declared: Option<&str>, text: &str) -> &'static str {
    let card = text.lines().find(|line| !line.starts_with('#'));
    let is_it = |&(name, sign): &(&str, &str)| match declared {
        Some(value) => value.trim().eq_ignore_ascii_case(name) || value == sign,
        None => card.is_some_and(|card| card.contains(sign)) && sign != " ",
    };
    SEPARATORS
        .into_iter()
        .find(is_it)
        .unwrap_or(SEPARATORS[0])
        .1
}

/// A cloze card gives a row for each hidden word, with the whole sentence in the next cell.
fn push_cards(row: Row, sheet: &mut Sheet) {
    let cloze_at = |place| {
        let front = row.cell(place);
        Some((
            place,
            cloze(front).or_else(|| shown_gaps(front, row.cells.get(place + 1)?.trim_start()))?,
        ))
    };
    let Some((place, (hidden, sentence))) = (0..row.cells.len()).find_map(cloze_at) else {
        return sheet.rows.push(row);
    };
    for word in hidden {
        let cells = [&row.cells[..place], &[word, sentence.clone()]].concat();
        sheet.push(row.number, cells);
    }
}

/// The innermost hidden words of "{{c1::Paris is in {{c2::France::a country}}}}", and the sentence.
fn cloze(card: &str) -> Option<(Vec<String>, String)> {
    let mut sentence = line::start(card).to_owned();
    let mut hidden = Vec::new();
    let mut inner_start = None;
    for _ in 0..MOST_GAPS {
        let Some(end) = sentence.find("}}") else {
            break;
        };
        let start = sentence[..end].rfind("{{c")?;
        let word = sentence[start..end].split("::").nth(1)?.to_owned();
        sentence.replace_range(start..end + 2, &word);
        if inner_start.replace(start).is_none_or(|inner| inner < start) {
            hidden.push(word);
        }
    }
    (!hidden.is_empty()).then_some((hidden, sentence))
}

/// Exported as a card and not a note, a cloze is "The [...] swims" and then "The otter swims". A
/// gap may show a hint in place of its dots.
fn shown_gaps(front: &str, back: &str) -> Option<(Vec<String>, String)> {
    let (before, mut gaps) = front.split_once('[')?;
    let mut rest = back.strip_prefix(before)?;
    let mut hidden = Vec::new();
    while let Some((hint, after_gap)) = gaps.split_once(']')
        && hidden.len() < MOST_GAPS
    {
        let (after, further) = after_gap.split_once('[').unwrap_or((after_gap, ""));
        // "run [verb]" is a word with a note.
        if hint != "..." && (before.is_empty() || after.is_empty()) && !back.contains('\n') {
            return None;
        }
        let end = match after {
            "" => rest.find('\n').unwrap_or(rest.len()),
            _ => rest.find(after)?,
        };
        hidden.push(rest[..end].to_owned());
        (rest, gaps) = (&rest[end + after.len()..], further);
    }
    (!hidden.is_empty()).then(|| (hidden, back.into()))
}
