//! Spell-checkers' word lists: Hunspell's, Aspell's and LibreOffice's.

use crate::import::collector::Collector;
use crate::import::error::{Kind, ListError};
use crate::import::limits::Budget;
use crate::import::remark::Remark;
use crate::import::sheet::{SAMPLE, Sheet, Top, mostly};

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

pub fn read(text: &str, collector: &mut Collector) -> Result<Sheet, ListError> {
    let is_libreoffice = text.starts_with(LIBREOFFICE);
    let rule = || text.lines().position(|line| line == "---");
    let settings = is_libreoffice.then(rule).flatten().unwrap_or(0);
    if text
        .lines()
        .take(settings)
        .any(|line| line == "type: negative")
    {
        return Err(ListError::NotAList(Kind::Misspellings));
    }
    collector.remark(Remark::SpellChecker);
    let (mut sheet, mut budget) = (Sheet::new("", Top::Known(Vec::new())), Budget::default());
    for (number, line) in (1..).zip(text.lines()).skip(settings + 1) {
        let word = match is_libreoffice {
            // `=` marks where it may be hyphenated.
            true => line.replace('=', ""),
            false => hunspell_stem(line),
        };
        if !is_comment(line) && sheet.push(number, vec![word]).is_some() {
            budget.spend(1, 1, 0)?;
        }
    }
    Ok(sheet)
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['\t', ' ', '#', '/']) || line.is_empty()
}

/// Flags follow a slash that is not escaped, and notes such as "po:noun" follow a space.
fn hunspell_stem(line: &str) -> String {
    let ends_it = |&(at, sign): &(usize, char)| match sign {
        '/' => !line[..at].ends_with('\\'),
        ' ' => line.as_bytes().get(at + 3) == Some(&b':'),
        _ => sign == '\t',
    };
    let end = line.char_indices().find(ends_it);
    let end = end.map_or(line.len(), |(at, _)| at);
    line[..end].replace("\\/", "/")
}
