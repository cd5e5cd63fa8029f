//! Finds every list on this computer: those that were added, played by anyone, or typed in.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::folder::{File, Store};
use super::{ListChange, ListFile, SavedList};

const TYPED: &str = "lists";

impl Store {
    pub fn typed_lists_folder(&self) -> PathBuf {
        self.home().join(TYPED)
    }

    /// The newest first, each with the choices that it was last played with.
    pub fn known_lists(&mut self) -> Vec<ListFile> {
        let mut saved: HashMap<String, SavedList> = HashMap::new();
        let played = self.played_lists();
        // Those that earlier releases knew were never added, and so count as the oldest.
        let mut paths = self.typed_lists();
        paths.extend(played.iter().map(|(_, file)| file.path.clone()));
        paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|about| about.modified()).ok());
        for (location, change) in self.list_changes() {
            if matches!(change, ListChange::Added) {
                paths.push(self.home().join(&location));
            }
            saved.entry(location).or_default().apply(change);
        }
        let (mut lists, mut seen) = (Vec::new(), HashSet::new());
        for path in paths.into_iter().rev().filter(|path| path.is_file()) {
            let location = self.location_of(&path);
            let saved = saved.remove(&location).unwrap_or_default();
            let latest = played.iter().rfind(|(whose, _)| *whose == location);
            let choices = latest.map(|(_, file)| file.clone()).unwrap_or_default();
            if seen.insert(location) && !saved.is_removed {
                lists.push(ListFile { path, ..choices }.for_the_menu(&saved));
            }
        }
        lists
    }

    /// Notes the choices that a list is played with, and adds it if it is new.
    pub fn remember_list(&mut self, file: &ListFile) {
        let fields = file.fields();
        if !self.saves() || !file.path.is_file() || fields.concat().contains(char::is_control) {
            return;
        }
        let location = self.location_of(&file.path);
        if !self
            .known_lists()
            .iter()
            .any(|known| self.location_of(&known.path) == location)
        {
            self.change_list(&file.path, &ListChange::Added);
        }
        let latest = self
            .rows(File::Lists, |fields| ListFile::parse(fields))
            .pop();
        if latest.is_none_or(|latest| latest.fields() != fields) {
            self.append_row(File::Lists, &fields);
        }
    }

    /// A list that was typed in is looked for in the data folder, which may have moved or been
    /// copied.
    pub(super) fn where_it_is_now(&self, path: &Path) -> PathBuf {
        let written = path.to_string_lossy();
        let parts: Vec<&str> = written.rsplit(['/', '\\']).take(3).collect();
        let here = match parts[..] {
            [file, TYPED, player] if player.starts_with("player-") => {
                self.home().join(player).join(TYPED).join(file)
            }
            [file, TYPED, _] => self.typed_lists_folder().join(file),
            _ => return path.into(),
        };
        let is_the_same = || !path.exists() || fs::read(path).ok() == fs::read(&here).ok();
        if here.is_file() && is_the_same() {
            here
        } else {
            path.into()
        }
    }

    /// With their locations. The present player's come last, and so have the last word.
    fn played_lists(&mut self) -> Vec<(String, ListFile)> {
        let own = self.folders_with(File::Lists);
        let mut folders = self.all_folders();
        folders.sort_by_key(|folder| own.contains(folder));
        let mut played = Vec::new();
        for folder in folders {
            for mut file in self.rows_in(&folder, File::Lists, |fields| ListFile::parse(fields)) {
                file.path = self.where_it_is_now(&file.path);
                played.push((self.location_of(&file.path), file));
            }
        }
        played
    }

    /// Earlier releases saved them in each player's own folder.
    fn typed_lists(&self) -> Vec<PathBuf> {
        let folders = self.all_folders().into_iter();
        let mut files: Vec<PathBuf> = folders
            .flat_map(|folder| paths_in(&folder.join(TYPED)))
            .collect();
        files.retain(|path| path.extension().is_some_and(|ending| ending == "txt"));
        files
    }

    fn all_folders(&self) -> Vec<PathBuf> {
        if !self.reads() {
            return Vec::new();
        }
        let mut folders = paths_in(self.home());
        folders.retain(|path| {
            path.file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with("player-"))
        });
        folders.push(self.home().into());
        folders
    }
}

fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let items = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = items.map(|item| item.path()).collect();
    paths.sort();
    paths
}
