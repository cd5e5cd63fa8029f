//! "Read it another way": every reading that a file allows, for a person to pick by sight.

use super::open_list::OpenList;
use super::reading;
use crate::ui::tty::interruptible;

use crate::game::Session;
use crate::import::{Imported, Options, Sample, signs};
use crate::language::{tr, trn};

use crate::rules::Entry;
use crate::rules::text::excerpt;
use crate::ui::{Exit, Item, Page};

/// Fewer skipped lines than this are most often titles.
const MANY_SKIPPED: usize = 5;
/// "Words from" and "Clues from" offer the columns that lie further right.
const COLUMNS_TRIED: usize = 8;
const ENTRIES_SHOWN: usize = 3;
/// Readings that agree in their count and in this many entries are taken for one.
const ENTRIES_COMPARED: usize = 200;

pub fn item() -> Item {
    Item::new(
        tr!("Read it another way"),
        tr!("Pick the reading that looks right"),
    )
}

/// Says whether a list seems misread. It never does once a person has checked the words, or has
/// chosen a reading.
pub fn looks_wrong(open: &OpenList) -> bool {
    let is_a_guess = !open.is_checked() && open.list.choices.reading.is_empty();
    open.imported().filter(|_| is_a_guess).is_some_and(|file| {
        let has_skipped_many = file.skipped >= MANY_SKIPPED && file.skipped * 4 > file.count;
        let may_be_pairs = file
            .remarks
            .iter()
            .any(|remark| remark.other_reading.as_deref() == Some("pairs"));
        has_skipped_many || may_be_pairs || !signs::common_in(&open.list.entries()).is_empty()
    })
}

pub fn show(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let Some((path, file)) = &open.file else {
        return Ok(());
    };
    let current = &open.list.choices.reading;
    let (path, language) = (path.clone(), open.list.language());
    let sample = interruptible(move || Sample::of(&path, language))?;
    let readings = sample.map_or_else(Vec::new, |sample| {
        tried(candidates(&sample, file, current), &sample)
    });
    let arrow = readings.iter().position(|(_, reading)| reading == current);
    let page = Page::saying(
        item().name,
        tr!("Which looks right? A clue is in brackets."),
    );
    if let Some(reading) = session.choose(Some(page), readings, arrow.unwrap_or(0))? {
        open.note_as_checked(session);
        // Even the same reading may give other words than an earlier release kept.
        reading::reread(open, reading, session)?;
    }
    Ok(())
}

/// Each with its name. The plainest come first, since of two that agree the first is kept.
fn candidates(sample: &Sample, file: &Imported, current: &Options) -> Vec<(String, Options)> {
    let column = |name: &str| Options::from_fields(&[name.into()]);
    let automatic = sample.read(&Options::default());
    let lines = sample.read(&column("lines"));
    let mut all = vec![
        (tr!("As it is now"), current.clone()),
        (tr!("The game's own choice"), Options::default()),
    ];
    let layout = automatic.as_ref().unwrap_or(file);
    let columns = reading::columns(layout)
        .into_iter()
        .filter_map(|(item, label)| Some((item.name, label?)));
    let columns: Vec<(String, String)> = columns.take(COLUMNS_TRIED).collect();
    all.extend(
        columns
            .iter()
            .map(|(name, label)| (name.clone(), column(label))),
    );
    for (name, label) in columns {
        let clue_column = Some(label);
        all.push((
            tr!("Clues from {name}", name),
            Options {
                clue_column,
                ..current.clone()
            },
        ));
    }
    all.extend(
        layout
            .reading
            .top_row
            .iter()
            .take(COLUMNS_TRIED)
            .map(|name| (tr!("Under \"{name}\"", name), column(name))),
    );
    for sign in lines.iter().chain(&automatic).flat_map(signs_in) {
        let name = if sign == " " {
            tr!("Split at a space")
        } else {
            tr!("Split at \"{sign}\"", sign)
        };
        all.push((
            name,
            Options {
                split: Some(sign),
                ..Options::default()
            },
        ));
    }
    all.push((tr!("Lines in pairs"), column("pairs")));
    all.push((tr!("Whole lines"), column("lines")));
    all.push((tr!("Every word or cell"), column("all")));
    all.push((tr!("A category a column"), column("categories")));
    all
}

/// Lines that are too long to play have them too. A space is one where most lines have it.
fn signs_in(file: &Imported) -> Vec<String> {
    let lines =
        [&file.entries, &file.left_out].map(|entries| entries.iter().take(ENTRIES_COMPARED));
    let lines: Vec<Entry> = lines
        .into_iter()
        .flatten()
        .map(|entry| Entry::bare(&entry.text))
        .collect();
    let mut signs = signs::common_in(&lines);
    if lines.iter().filter(|line| line.text.contains(' ')).count() * 2 > lines.len() {
        signs.push(" ".into());
    }
    signs
}

/// Tries each reading, and keeps those whose words or clues differ from all the readings before.
fn tried(candidates: Vec<(String, Options)>, sample: &Sample) -> Vec<(Item, Options)> {
    let (mut readings, mut seen) = (Vec::new(), Vec::new());
    for (name, reading) in candidates {
        let Some(file) = sample.read(&reading) else {
            continue;
        };
        let outcome = (
            file.count,
            file.entries[..file.count.min(ENTRIES_COMPARED)].to_vec(),
        );
        if !seen.contains(&outcome) {
            let mut item = Item::named(name);
            if sample.is_whole {
                item = item.set_to(trn!("{count} word", "{count} words", file.count));
            }
            readings.push((item.with_news(preview(&file.entries)), reading));
            seen.push(outcome);
        }
    }
    readings
}

fn preview(entries: &[Entry]) -> String {
    let shown = |entry: &Entry| match excerpt(&entry.text, 24) {
        word if entry.clue.is_empty() => word,
        word => format!("{word} ({})", excerpt(&entry.clue, 16)),
    };
    Vec::from_iter(entries.iter().take(ENTRIES_SHOWN).map(shown)).join("; ")
}
