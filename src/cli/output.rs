//! What the commands that only print have in common: results go to standard output, and all else to
//! standard error.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::failure::Failure;
use crate::game::Flags;
use crate::import::{self, Imported, Options};
use crate::modes::own_list::{self, Selection};
use crate::rules::Entry;
use crate::store::{List, Store};

/// The file as it is, without corrections.
pub fn read(path: &Path, options: &Options) -> Result<Vec<Entry>, Failure> {
    let file = import::load(path, options)?;
    tell_how_it_was_read(&file);
    Ok(file.entries)
}

/// The list that the call names, as the game keeps it. Only a flag narrows it to a category.
pub fn list(flags: &Flags, store: &mut Store) -> Result<(List, Selection), Failure> {
    let (mut list, file) = own_list::open(
        &flags.words.clone().unwrap_or_default(),
        &flags.reading,
        store,
    )?;
    match file {
        Some(file) => tell_how_it_was_read(&file),
        None => remark(own_list::file_has_gone()),
    }
    list.choices.category = None;
    Ok((
        list.clone(),
        Selection::of(list, flags.category.as_deref())?,
    ))
}

fn tell_how_it_was_read(file: &Imported) {
    remark(file.summary());
    file.remarks_with_advice().into_iter().for_each(remark);
}

/// To be called once all is read, and before anything is printed.
pub fn check(store: &mut Store) -> Result<(), Failure> {
    store.check_was_read()?;
    store.new_warnings().into_iter().for_each(remark);
    Ok(())
}

pub fn print(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    for line in lines {
        writeln!(out, "{}", line.as_ref())?;
    }
    Ok(out.flush()?)
}

/// Remarks are beside the point of a report, so failing to make one does not stop it.
pub fn remark(remark: String) {
    let _ = writeln!(io::stderr(), "{remark}");
}
