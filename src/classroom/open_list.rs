//! A list while its page is open: how it was read, and how it stands after its corrections.

use crate::failure::Failure;
use crate::import::List;
use crate::modes::list;
use crate::rules::Entry;
use crate::store::{ListChange, ListFile, SavedList, Store};
use crate::words::filter;

pub struct OpenList {
    pub file: ListFile,
    pub saved: SavedList,
    pub as_read: List,
    pub corrected: List,
}

impl OpenList {
    pub fn open(mut file: ListFile, store: &mut Store) -> Result<Self, Failure> {
        let saved = store.saved_list(&file.path);
        file = file.for_the_menu(&saved);
        let as_read = match list::read(&file) {
            // The file may have lost a chosen column since.
            Err(Failure::Unusable(_)) if file.column.is_some() || file.clue_column.is_some() => {
                (file.column, file.clue_column) = (None, None);
                list::read(&file)?
            }
            as_read => as_read?,
        };
        let corrected = saved.correct(as_read.clone());
        // A category can have been given by part of its name, or have left the list since.
        let names = corrected.categories();
        let in_full = |part: String| Some(names[filter::find_category(&names, &part).ok()?].into());
        file.category = file.category.and_then(in_full);
        Ok(Self {
            file,
            saved,
            as_read,
            corrected,
        })
    }

    /// They hold for this page even if nothing can be saved.
    pub fn change(&mut self, changes: Vec<ListChange>, store: &mut Store) {
        for change in changes {
            store.change_list(&self.file.path, &change);
            self.saved.apply(change);
        }
        self.corrected = self.saved.correct(self.as_read.clone());
        if self.entries().next().is_none() {
            self.file.category = None;
        }
    }

    /// Those of the chosen category.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        let wanted = self.file.category.as_ref();
        let is_wanted = move |entry: &&Entry| wanted.is_none_or(|name| *name == entry.category);
        self.corrected.entries.iter().filter(is_wanted)
    }
}
