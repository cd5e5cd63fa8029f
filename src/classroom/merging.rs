//! Bringing in the copies on a stick, and saying what they brought.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use super::marks::report;
use crate::failure::Failure;
use crate::language::{labeled, listed, tr, trn};
use crate::rules::text::clean;
use crate::store::{Merged, Store};

/// A folder stands for the copies in it.
pub fn merge(paths: &[PathBuf], store: &mut Store) -> Result<Merged, Failure> {
    let mut files = Vec::new();
    for path in paths {
        files.extend(if path.is_dir() {
            copies_in(path)?
        } else {
            vec![path.clone()]
        });
    }
    store.merge(&files)
}

fn copies_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let items = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = items.map(|item| item.path()).collect();
    paths.retain(|path| {
        let name = name_of(path).to_lowercase();
        // A Mac leaves a hidden twin of each file on a stick, and Windows its thumbnails.
        name.ends_with(".db") && !name.starts_with('.') && name != "thumbs.db"
    });
    paths.sort();
    if paths.is_empty() {
        let folder = clean(&folder.to_string_lossy());
        return Err(Failure::Unusable(tr!(
            "there is no copy in {folder}. The name of one ends in .db.",
            folder
        )));
    }
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    clean(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// A sentence for each kind of change. It is empty if no copy could be taken in.
pub fn summary(merged: &Merged, today: NaiveDate) -> Vec<String> {
    if merged.taken == 0 {
        return Vec::new();
    }

    let mut sentences = changes(merged);
    if sentences.is_empty() {
        sentences.push(tr!("There was nothing new."));
    }
    let tests = merged
        .news
        .tests
        .iter()
        .map(|(pupil, sitting)| (pupil.clone(), sitting));
    sentences.extend(report::wrong_dates(tests, today));
    sentences.insert(
        0,
        trn!(
            "Brought in one copy.",
            "Brought in {count} copies.",
            merged.taken
        ),
    );
    sentences
}

fn changes(merged: &Merged) -> Vec<String> {
    let news = &merged.news;
    let pairs = |pairs: &[(String, String)]| {
        Vec::from_iter(
            pairs
                .iter()
                .map(|(old, new)| tr!("{old} is now {new}", old, new)),
        )
    };
    let mut sentences = Vec::new();
    for (count, sentence) in [
        (
            news.tests.len(),
            trn!(
                "One test came in.",
                "{count} tests came in.",
                news.tests.len()
            ),
        ),
        (
            news.rounds,
            trn!("One round came in.", "{count} rounds came in.", news.rounds),
        ),
        (
            news.changed_marks,
            trn!(
                "One mark has changed.",
                "{count} marks have changed.",
                news.changed_marks
            ),
        ),
    ] {
        sentences.extend((count > 0).then_some(sentence));
    }
    for (kind, names) in [
        (tr!("New pupils"), &news.new_pupils),
        (tr!("Pupils who are back"), &news.back),
        (tr!("Renamed or joined"), &pairs(&news.renamed)),
        (tr!("Removed pupils"), &news.removed),
        (tr!("Erased pupils"), &news.erased),
        (tr!("New lists"), &news.new_lists),
        (tr!("Changed lists"), &news.changed_lists),
        (tr!("Removed lists"), &news.removed_lists),
        (tr!("Corrected words"), &pairs(&news.corrected)),
    ] {
        sentences.extend((!names.is_empty()).then(|| labeled(&kind, &listed(names)) + "."));
    }
    if merged.has_deleted_old_files {
        sentences.push(tr!(
            "The files of version 1.0 that held players' data have been deleted too."
        ));
    }
    sentences
}
