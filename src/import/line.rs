//! Takes one line of a typed list apart: its bullet, its definition, its commas, its notes.

use std::borrow::Cow;

use crate::rules::MAX_LENGTH;

/// Put before a document's numbered or bulleted paragraph.
pub const BULLET: &str = "• ";
const BULLETS: [char; 22] = [
    '☒', '☑', '□', '✔', '-', '*', '+', '•', '·', '◦', '‣', '▪', '■', '●', '○', '–', '—', '☐', '✓',
    '➢', // What Word's own bullets turn into when they are pasted.
    '\u{F0B7}', '\u{F0A7}',
];
/// Longer than any entry, in bytes.
const LONGEST_READ: usize = 2000;
/// A line of this many words is a list of words, and a shorter one is a phrase.
pub const HUGE_STRING: usize = 10;
const OPENERS: [char; 4] = ['(', '[', '（', '【'];
const CLOSERS: [char; 4] = [')', ']', '）', '】'];
const COMMAS: [char; 5] = [',', ';', '，', '、', '،'];
const BEFORE_DEFINITION: [&str; 9] = ["：", " -- ", " - ", "- ", " – ", "—", ":", " = ", "\t"];

/// No rule needs to count further than this does, and a line can hold millions.
pub fn word_count(text: &str) -> usize {
    start(text).split_whitespace().count()
}

/// What a line is like shows at its start, and it can be megabytes long.
pub fn start(text: &str) -> &str {
    let end = (0..=LONGEST_READ.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

pub fn trimmed(text: &str) -> &str {
    let is_invisible = |each| matches!(each, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}');
    text.trim_matches(|each: char| each.is_whitespace() || is_invisible(each))
}

/// A row of dashes or the like, Markdown's fence, or a spreadsheet's empty row.
pub fn is_rule(line: &str) -> bool {
    line.starts_with("```") || line.chars().all(|each| "-=_*~|:+,;\" \t".contains(each))
}

/// Such as `#N/A`, `#REF!` or `Err:502`.
pub fn is_spreadsheet_error(cell: &str) -> bool {
    match cell.strip_prefix('#') {
        Some(code) => {
            code == "N/A"
                || (code.ends_with(['!', '?'])
                    && !code.contains(char::is_lowercase)
                    && !code.contains(' '))
        }
        None => cell.strip_prefix("Err:").and_then(after_digits) == Some(""),
    }
}

/// The lines of a cell. One that is all in brackets is a note on the line above it.
pub fn entries_in(cell: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for line in cell.lines().map(trimmed).filter(|line| !line.is_empty()) {
        match lines.last_mut() {
            Some(above) if line.starts_with(OPENERS) && line.ends_with(CLOSERS) => {
                above.extend([" ", line])
            }
            _ => lines.push(line.into()),
        }
    }
    lines
}

/// Nothing but letters and apostrophes. No rule takes such a line apart, so a dictionary skips
/// them.
pub fn is_one_word(line: &str) -> bool {
    let is_a_part = |each: char| each.is_alphabetic() || each == '\'';
    // Bytes are far quicker to check than characters, and settle most lines.
    let is_plain = line
        .bytes()
        .all(|byte| byte.is_ascii_alphabetic() || byte == b'\'');
    line.starts_with(char::is_alphabetic) && (is_plain || line.chars().all(is_a_part))
}

pub fn is_sentence(line: &str) -> bool {
    word_count(line) > 2 && line.ends_with(['.', '!', '?', '。'])
}

/// The name in "# Birds", "Birds:" or "[Birds]".
pub fn heading(line: &str) -> Option<&str> {
    let name = if line.starts_with('#') && after_number(line).is_none() {
        line.trim_matches('#')
    } else if after_marker(line).is_some() {
        return None;
    } else {
        let bracketed = || line.strip_prefix('[')?.strip_suffix(']');
        line.trim_matches('*')
            .strip_suffix(':')
            .or_else(bracketed)?
    };
    Some(undecorated(name))
}

/// What follows a bullet or a number such as "1.", "2)", "(3)" or "a)", if there is one.
pub fn after_marker(line: &str) -> Option<&str> {
    let after_bullet = line
        .strip_prefix(BULLETS)
        .filter(|_| !line.starts_with("**"));
    let rest = after_bullet.or_else(|| after_number(line).or_else(|| after_letter(line)));
    let after_box = |mark: &&str| trimmed(rest.unwrap_or(line)).strip_prefix(mark);
    let after_box = ["[ ]", "[x]", "[X]"].iter().find_map(after_box);
    after_box.or(rest).map(trimmed)
}

/// "a)", "iv." or "б)", and the "o" that Word uses for a bullet.
fn after_letter(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once([' ', '\t'])?;
    let is_a_label = label.strip_suffix(['.', ')']).is_some_and(|letters| {
        let is_roman = letters.len() <= 5 && letters.chars().all(|each| "ivx".contains(each));
        letters.starts_with(char::is_lowercase) && (is_roman || letters.chars().count() == 1)
    });
    (is_a_label || line.starts_with("o\t")).then_some(rest)
}

pub fn after_number(line: &str) -> Option<&str> {
    let number = line.strip_prefix(['(', '[', '#']).unwrap_or(line);
    let rest = after_digits(number)?;
    let marks = [".)", ".-", ".", ")", "]", ":", " - ", "- ", " – "];
    let marked = marks.iter().find_map(|mark| rest.strip_prefix(mark));
    let after_hash = || rest.strip_prefix(' ').filter(|_| line.starts_with('#'));
    // "3.5 inch disk" starts with a number, but is not numbered.
    marked
        .filter(|rest| after_digits(rest).is_none())
        .or_else(after_hash)
}

pub fn after_digits(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(char::is_numeric);
    (rest.len() < text.len()).then_some(rest)
}

/// Without Markdown's emphasis, a trailing comma, a line to write on, or quotes around the whole.
pub fn undecorated(text: &str) -> &str {
    let text = trimmed(text).trim_end_matches(COMMAS);
    let text = trimmed(text.trim_matches(['*', '`', '_']));
    quoted(text).unwrap_or(text)
}

/// The inside of a line that is one quotation, which keeps its commas and colons.
pub fn quoted(text: &str) -> Option<&str> {
    let pairs = [('"', '"'), ('“', '”'), ('\'', '\'')];
    pairs.iter().find_map(|&(open, close)| {
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        (!inside.contains(close)).then_some(inside)
    })
}

/// The two sides of "harbor - a safe place" or "harbor: a safe place".
pub fn definition(line: &str) -> Option<(&str, &str)> {
    if is_one_word(line) {
        return None;
    }
    let marks = BEFORE_DEFINITION
        .iter()
        .filter_map(|mark| Some((start(line).find(mark)?, mark.len())));
    let (at, length) = marks.min_by_key(|&(at, _)| at)?;
    let word = &line[..at];
    let rest = &line[at + length..];
    let is_a_time = after_digits(rest).is_some() && word.ends_with(char::is_numeric);
    let is_a_row = rest.contains('\t') && line[at..].starts_with('\t');
    let is_a_stray_tab = line[at..].starts_with('\t') && word_count(word) >= HUGE_STRING;
    let is_plausible = !(is_a_stray_tab || trimmed(word).is_empty() || is_a_time || is_a_row);
    // In "**harbor:** a safe place" the bold ends after the colon.
    let after_bold = Some(rest.trim_start_matches('*')).filter(|after| after.starts_with(' '));
    is_plausible.then(|| (word, trimmed(after_bold.unwrap_or(rest))))
}

/// The word and the note in "rojo (adj)", "学校[がっこう]", "die Lampe, -n" or "mit + Dat.".
pub fn without_notes(written: &str) -> (Cow<'_, str>, &str) {
    let is_an_ending = |after: &str| after.trim_start().starts_with(['-', '–', '¨', '~']);
    let mut commas = written.match_indices(',').map(|(at, _)| at);
    let end = commas.find(|at| is_an_ending(&written[at + 1..]));
    let end = end.or(written.find(" + ").filter(|_| !written.contains(OPENERS)));
    let written_word = &written[..end.unwrap_or(written.len())];
    let mut rest = written_word.trim_end_matches(['•', '·', '†', '‡', '✓', '✔', '★', '*', ' ']);
    let mut word = String::new();
    let mut note = "";
    while let Some((before, opened)) = rest.split_once(OPENERS)
        && let Some((inside, after)) = split_at_closer(opened)
    {
        word += before;
        rest = after;
        if inside.contains(char::is_alphabetic) {
            note = inside;
        }
    }
    match word + rest {
        word if word.len() < written.len() && word.contains(char::is_alphabetic) => {
            (word.into(), note)
        }
        _ => (written.into(), ""),
    }
}

/// A note may have notes of its own.
fn split_at_closer(opened: &str) -> Option<(&str, &str)> {
    let mut depth = 1;
    opened.split_once(|each| {
        depth += i32::from(OPENERS.contains(&each)) - i32::from(CLOSERS.contains(&each));
        depth == 0
    })
}

/// The pieces between commas, semicolons or tabs, with a closing "and" and full stop dropped.
pub fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let line = line.strip_suffix('.').unwrap_or(line);
    let mut is_in_a_note = false;
    let pieces = line.split(move |each| {
        is_in_a_note = OPENERS.contains(&each) || is_in_a_note && !CLOSERS.contains(&each);
        !is_in_a_note && (each == '\t' || COMMAS.contains(&each))
    });
    // "-n" after "die Lampe" is its plural, and no word.
    let is_a_word = |piece: &&str| !piece.is_empty() && !piece.starts_with(['-', '¨']);
    let words = pieces.map(trimmed).filter(is_a_word);
    words.map(|word| word.strip_prefix("and ").unwrap_or(word))
}

/// "red, green, sky blue" does; "when in Rome, do as the Romans do" does not.
pub fn looks_like_many(line: &str) -> bool {
    let line = start(line);
    let length = |piece| word_count(&without_notes(piece).0);
    let lengths: Vec<usize> = pieces(line).take(5).map(length).collect();
    let longest = lengths.iter().copied().max().unwrap_or(0);
    match lengths.len() {
        0 | 1 => false,
        _ if quoted(line).is_some() => false,
        // A stray tab in a long string of words parts no entries.
        _ if longest >= HUGE_STRING && !line.contains(COMMAS) => false,
        2 => longest == 1 || (longest == 2 && !line.contains(", ")),
        count => longest <= 4 || count > 4 || (line.len() > MAX_LENGTH && !line.contains(", ")),
    }
}

pub fn is_marked(line: &str) -> bool {
    after_marker(line).is_some()
}

pub fn unmarked(line: &str) -> &str {
    after_marker(line).unwrap_or(line)
}
