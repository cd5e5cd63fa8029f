//! The lines that Anki and Excel put above a table to say how it is laid out.

use super::line;

#[derive(Clone, Default)]
pub struct Preamble {
    pub lines: usize,
    /// Their names, as a row of the table.
    pub columns: Option<String>,
    pub separator: Option<char>,
    /// Columns are counted from 0.
    pub deck_column: Option<usize>,
    /// Identifiers, note types, decks and tags.
    pub bookkeeping: Vec<usize>,
    pub is_from_anki: bool,
    is_html: bool,
}

impl Preamble {
    /// Also returns the rest of the text.
    pub fn read(text: &str) -> (Self, &str) {
        let (mut preamble, mut rest) = (Self::default(), text);
        for line in text.split_inclusive('\n') {
            if preamble.take(line.trim_end_matches('\n')).is_none() {
                break;
            }
            preamble.is_from_anki |= line.starts_with('#');
            preamble.lines += 1;
            rest = &rest[line.len()..];
        }
        (preamble, rest)
    }

    fn take(&mut self, written: &str) -> Option<()> {
        let line = written.to_lowercase();
        let excel = line
            .trim_matches('"')
            .strip_prefix("sep=")
            .map(|value| ("separator", value));
        let (key, value) = excel.or_else(|| line.strip_prefix('#')?.split_once(':'))?;
        match key {
            "separator" => self.separator = Some(separator_named(value)?),
            "html" => self.is_html = value.trim() == "true",
            "columns" => self.columns = Some(written.split_once(':')?.1.into()),
            "deck" | "notetype" | "tags" => {}
            _ => {
                let place = value.trim().parse::<usize>().ok()?.checked_sub(1)?;
                if key.strip_suffix(" column")? == "deck" {
                    self.deck_column = Some(place);
                }
                self.bookkeeping.push(place);
            }
        }
        Some(())
    }

    /// A cell as a person would see it. Older exports hold HTML without saying so.
    pub fn text_of(&self, cell: &str) -> String {
        let is_html = self.is_html
            || ["</", "<br", "&nbsp;", "[sound:"]
                .iter()
                .any(|sign| cell.contains(sign));
        if is_html {
            return line::trimmed(&without_markup(cell)).to_owned();
        }
        line::trimmed(cell).to_owned()
    }
}

/// The first hidden word of "The capital of France is {{c1::Paris}}", and the whole sentence.
pub fn cloze(card: &str) -> Option<(&str, String)> {
    let mut parts = card.split("{{c");
    let (mut sentence, mut first) = (parts.next()?.to_owned(), None);
    for part in parts {
        let (gap, after) = part.split_once("}}")?;
        let hidden = gap.split("::").nth(1)?;
        sentence.extend([hidden, after]);
        first = first.or(Some(hidden));
    }
    Some((first?, sentence))
}

fn separator_named(name: &str) -> Option<char> {
    let known = [
        ("tab", '\t'),
        ("comma", ','),
        ("semicolon", ';'),
        ("pipe", '|'),
        ("colon", ':'),
        ("space", ' '),
    ];
    let mut known = known.into_iter();
    known
        .find(|&(word, sign)| name.trim() == word || name.starts_with(sign))
        .map(|(_, sign)| sign)
}

fn without_markup(html: &str) -> String {
    let html = ["<br", "<div", "</div", "<li", "<p"]
        .iter()
        .fold(html.to_owned(), |html, tag| {
            html.replace(tag, &format!(" {tag}"))
        });
    let text = without(&without(&html, "<", '>'), "[sound:", ']');
    let entities = [
        ("&nbsp;", " "),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#39;", "'"),
        ("&#x27;", "'"),
        ("&apos;", "'"),
        ("&amp;", "&"),
    ];
    entities
        .iter()
        .fold(text, |text, (entity, sign)| text.replace(entity, sign))
}

/// `text` with everything from each `open` to its `close` left out.
fn without(text: &str, open: &str, close: char) -> String {
    let mut parts = text.split(open);
    let mut kept = parts.next().unwrap_or("").to_owned();
    for part in parts {
        match part.split_once(close) {
            Some((_, after)) => kept += after,
            None => kept.extend([open, part]),
        }
    }
    kept
}
