//! From a person's file to the words that are played.

use std::path::Path;

use crate::failure::Failure;
use crate::import::{self, Imported, Options};
use crate::language::{Language, tr, trn};
use crate::rules::{Entry, categories};
use crate::store::{List, ListId, Store};
use crate::ui::{Tone, Ui, interruptible};
use crate::words::filter;

/// Reads a list from a file. The player can give up on a long file with Ctrl-C.
pub fn read(
    path: &Path,
    options: &Options,
    language: &'static Language,
) -> Result<Imported, Failure> {
    let path = path.to_owned();
    let options = options.clone();
    interruptible(move || import::load(&path, &options, language))?
}

/// Returns the list that a file holds, and how the file was read, unless the file has gone. The
/// `flags` hold for this run alone. The words are in `language`, unless the list has a language of
/// its own.
pub fn open(
    path: &Path,
    flags: &Options,
    language: &'static Language,
    store: &mut Store,
) -> Result<(List, Option<Imported>), Failure> {
    let known = store.list_at(path);
    if !path.exists()
        && flags.is_empty()
        && let Some(list) = known.as_ref().and_then(|known| store.list(known.id))
        && !list.entries().is_empty()
    {
        return Ok((list, None));
    }
    let language = known
        .as_ref()
        .and_then(|known| known.choices.language)
        .unwrap_or(language);
    let chosen = known.map(|known| known.choices.reading).unwrap_or_default();
    if flags.is_empty() {
        let (mut file, reading) = read_as_chosen(path, chosen, language)?;
        return Ok((store.keep_file(path, &mut file, &reading), Some(file)));
    }
    let mut flagged = read(path, &flags.over(&chosen), language)?;
    let Ok((mut file, reading)) = read_as_chosen(path, chosen, language) else {
        // Only the flags make a list of this file, so they are kept with it.
        return Ok((store.keep_file(path, &mut flagged, flags), Some(flagged)));
    };
    let mut list = store.keep_file(path, &mut file, &reading);
    list.read_with(flags, &mut flagged);
    Ok((list, Some(flagged)))
}

/// Reads a file as the player chose, or else afresh, since the file may have lost a chosen column.
/// Returns the choices that held.
pub fn read_as_chosen(
    path: &Path,
    chosen: Options,
    language: &'static Language,
) -> Result<(Imported, Options), Failure> {
    match read(path, &chosen, language) {
        Err(Failure::Unusable(_)) if !chosen.is_empty() => {
            read_as_chosen(path, Options::default(), language)
        }
        file => Ok((file?, chosen)),
    }
}

/// The entries of a list that are played or tested together.
#[derive(Clone)]
pub struct Selection {
    pub list: ListId,
    pub name: String,
    pub flags: Options,
    pub is_swapped: bool,
    pub category: Option<String>,
    pub entries: Vec<Entry>,
}

impl Selection {
    /// Selects a category of a list. Without a `category`, it takes the one that was chosen on the
    /// list's page, if the list still has it.
    pub fn of(list: List, category: Option<&str>) -> Result<Self, Failure> {
        let id = list.id;
        let flags = list.flags.clone();
        let choices = list.choices.clone();
        let mut entries = list.into_entries();
        let all = entries.len();
        if all == 0 {
            return Err(Failure::Unusable(tr!(
                "the file of this list has gone. Open it again."
            )));
        }
        if choices.is_typed && categories(&entries).len() < 2 {
            for entry in &mut entries {
                entry.category.clone_from(&choices.name);
            }
        }
        let chosen = choices
            .category
            .filter(|name| entries.iter().any(|entry| entry.category == *name));
        let wanted = category.or(chosen.as_deref());
        let entries = filter::in_category(entries, wanted)?;
        let category =
            (wanted.is_some() && entries.len() < all).then(|| entries[0].category.clone());
        Ok(Self {
            list: id,
            name: choices.name,
            flags,
            is_swapped: choices.is_swapped,
            category,
            entries,
        })
    }

    pub fn of_every_category(mut list: List) -> Result<Self, Failure> {
        list.choices.category = None;
        Self::of(list, None)
    }

    /// Returns the name that tells a test of these words from the list's other tests.
    pub fn part(&self) -> String {
        let mut parts = Vec::from_iter(self.category.clone());
        for (flag, value) in Options::NAMES.iter().zip(self.flags.fields()) {
            parts.extend((!value.is_empty()).then(|| format!("--{flag} {value}")));
        }
        parts.extend(self.is_swapped.then(|| "<-->".into()));
        parts.join(" ")
    }

    /// A report on the whole list takes in the tests of its categories too.
    pub fn takes_in(&self, part: &str) -> bool {
        let own = self.part();
        part == own || own.is_empty() && !part.contains("--")
    }

    /// Returns the list's name, followed by the name of the selected part.
    pub fn title(&self) -> String {
        with_part(&self.name, &self.part())
    }
}

pub fn with_part(list: &str, part: &str) -> String {
    if part.is_empty() {
        list.into()
    } else {
        format!("{list}, {part}")
    }
}

/// Prints how a file was read. This is for the command line, which has no page to show it on.
pub fn tell_how_it_was_read(file: Option<&Imported>, ui: &mut dyn Ui) {
    let Some(file) = file else {
        return ui.say(Tone::Warning.note(file_has_gone()));
    };
    let mut notes = vec![Tone::Plain.note(file.summary())];
    let remarks = file.remarks_with_advice().into_iter();
    notes.extend(remarks.map(|remark| Tone::Warning.note(remark)));
    ui.say_if_room(notes, Some(Tone::Plain.note(brief_summary(file))));
}

pub fn file_has_gone() -> String {
    tr!("That file has gone, so this is the game's own copy of the list.")
}

fn brief_summary(list: &Imported) -> String {
    let words = list.count;
    if list.skipped > 0 {
        trn!(
            "{count} word, {skipped} skipped. See: snowman words FILE",
            "{count} words, {skipped} skipped. See: snowman words FILE",
            words,
            skipped = list.skipped
        )
    } else if list.remarks.is_empty() {
        trn!("{count} word.", "{count} words.", words)
    } else {
        trn!(
            "{count} word. To check them: snowman words FILE",
            "{count} words. To check them: snowman words FILE",
            words
        )
    }
}
