//! Spell-checkers' word lists: Hunspell's, Aspell's and LibreOffice's.

use crate::import::collector::Collector;
use crate::import::sheet::{SAMPLE, Sheet, mostly};
use crate::import::{Problem, decode};
use crate::language::tr;

const LIBREOFFICE: &str = "OOoUserDict1";

pub fn is_dictionary(text: &str) -> bool {
    let mut lines = text.lines();
    let first = lines.next().unwrap_or("").trim();
    // Hunspell starts with the number of words, and puts its affix flags after a slash.
    let count = first.split([' ', '\t']).next().unwrap_or(first);
    let words = lines.filter(|line| !is_comment(line)).take(SAMPLE);
    let flagged: Vec<bool> = words.map(|line| line.contains('/')).collect();
    let is_alone = count == first && !flagged.is_empty();
    let is_hunspell = count.parse::<usize>().is_ok_and(|count| {
        is_alone && count.min(SAMPLE) == flagged.len() || mostly(&flagged, |has_flags| *has_flags)
    });
    is_hunspell || first.starts_with("personal_ws-") || first == LIBREOFFICE
}

pub fn read(text: &str, affixes: &[u8], collector: &mut Collector) -> Result<Sheet, Problem> {
    let is_libreoffice = text.starts_with(LIBREOFFICE);
    let (settings, _) = text
        .split_once("\n---")
        .filter(|_| is_libreoffice)
        .unwrap_or_default();
    if settings.contains("type: negative") {
        return Err(tr!("it is a list of misspellings for LibreOffice.")
            + " "
            + &tr!("Use a list of words as they should be spelled."));
    }
    let remark = tr!(
        "It is a spell-checker's dictionary: its first line is not a word, and no endings are added."
    );
    collector.guess(remark, Some("lines"));
    let affixes = decode::to_text(affixes, &mut Collector::default()).unwrap_or_default();
    let mut sheet = Sheet::new("", Some(Vec::new()));
    let flags = Flags::of(&affixes);
    for (number, line) in (1..).zip(text.lines()).skip(settings.lines().count() + 1) {
        match stem_and_flags(line) {
            _ if is_comment(line) => {}
            // `=` marks where it may be hyphenated.
            _ if is_libreoffice => sheet.push(number, vec![line.replace('=', "")]),
            (stem, own) if flags.mark_as_wrong(own) => collector.skip(
                number,
                &stem,
                tr!("the dictionary marks it as no word"),
                None,
            ),
            (stem, _) => sheet.push(number, vec![stem]),
        }
    }
    Ok(sheet)
}

/// What a Hunspell dictionary's .aff file says of its flags.
#[derive(Default)]
struct Flags<'a> {
    /// They are `long` pairs of characters, or `num`bers with commas, or else one character each.
    kind: &'a str,
    /// A word with one of these is a misspelling, or only a part of other words.
    wrong: Vec<&'a str>,
    /// If there are any, a word gives the number of its flags here. The first is their count.
    aliases: Vec<&'a str>,
}

impl<'a> Flags<'a> {
    fn of(affixes: &'a str) -> Self {
        let mut flags = Self::default();
        for line in affixes.lines() {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["FLAG", kind, ..] => flags.kind = kind,
                [
                    "FORBIDDENWORD" | "NEEDAFFIX" | "PSEUDOROOT" | "ONLYINCOMPOUND",
                    flag,
                    ..,
                ] => flags.wrong.push(flag),
                ["AF", alias, ..] => flags.aliases.push(alias),
                _ => {}
            }
        }
        flags
    }

    fn mark_as_wrong(&self, own: &str) -> bool {
        let alias = own
            .parse()
            .ok()
            .and_then(|number: usize| self.aliases.get(number));
        let own = alias.copied().unwrap_or(own);
        self.wrong.iter().any(|&flag| match self.kind {
            "num" => own.split(',').any(|each| each == flag),
            "long" => own.as_bytes().chunks(2).any(|each| each == flag.as_bytes()),
            _ => own.contains(flag),
        })
    }
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['\t', ' ', '#', '/']) || line.is_empty()
}

/// Flags follow a slash that is not escaped, and notes such as "po:noun" follow a space.
fn stem_and_flags(line: &str) -> (String, &str) {
    let ends_it = |&(at, sign): &(usize, char)| match sign {
        '/' => !line[..at].ends_with('\\'),
        ' ' => line.as_bytes().get(at + 3) == Some(&b':'),
        _ => sign == '\t',
    };
    let end = line.char_indices().find(ends_it);
    let end = end.map_or(line.len(), |(at, _)| at);
    let flags = line[end..]
        .strip_prefix('/')
        .and_then(|rest| rest.split([' ', '\t']).next());
    (line[..end].replace("\\/", "/"), flags.unwrap_or(""))
}
