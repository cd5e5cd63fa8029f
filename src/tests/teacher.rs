//! What a teacher and her pupils do at a computer, each by way of its menus.

use std::fs;

use super::Computer;
use super::visit::Visit;

impl Computer {
    /// Goes through the row called Teacher, if there is one.
    pub fn unlock(&self, visit: Visit) -> Visit {
        if !visit.offers("Teacher") {
            return visit;
        }
        visit.choose("Teacher").types(self.prints("pin").trim())
    }

    /// The page with Open a file and the Mark book.
    pub fn lists_page(&self) -> Visit {
        self.unlock(self.menu().choose("Your own words"))
    }

    pub fn players_page(&self) -> Visit {
        self.unlock(self.menu().choose("Settings").choose("Player"))
    }

    /// The teacher's rows of a list's page.
    #[track_caller]
    pub fn page_of(&self, list: &str) -> Visit {
        self.unlock(self.menu().choose("Your own words").choose(list))
    }

    #[track_caller]
    pub fn open_file(&self, name: &str) -> Visit {
        self.lists_page().choose("Open a file").types(name)
    }

    #[track_caller]
    pub fn type_list(&self, name: &str, lines: &[&str]) -> Visit {
        let typing = self.lists_page().choose("Type them in");
        typing.types(name).types_each(lines).types("")
    }

    #[track_caller]
    pub fn class_report(&self, list: &str) -> Visit {
        self.page_of(list).choose("Class report")
    }

    pub fn mark_book(&self) -> Visit {
        self.lists_page().choose("Mark book")
    }

    /// A pupil takes the test of a list that is on the menu, which the teacher opens if she must.
    #[track_caller]
    pub fn sit(&self, pupil: &str, list: &str, answers: &[&str]) -> Visit {
        self.open_test(list);
        let page = self.menu_as(pupil).choose("Your own words").choose(list);
        page.choose("Spelling test").types_each(answers).leave()
    }

    pub fn open_test(&self, list: &str) {
        let page = self.page_of(list);
        if page.offers("Open the test") {
            page.choose("Open the test");
        }
    }

    /// The same for the file called `list`, by its command.
    #[track_caller]
    pub fn test(&self, pupil: &str, answers: &[&str]) -> Visit {
        self.play(&format!("test list --player '{pupil}'"), answers)
    }

    #[track_caller]
    pub fn add_class(&self, names: &[&str]) -> Visit {
        self.players_page()
            .choose("Add a class")
            .types_each(names)
            .types("")
    }

    #[track_caller]
    pub fn pupil(&self, name: &str) -> Visit {
        self.players_page()
            .choose("Rename, join or remove a player")
            .choose(name)
    }

    #[track_caller]
    pub fn rename(&self, pupil: &str, name: &str) {
        self.pupil(pupil)
            .choose("Rename")
            .types(name)
            .says(&["That is done."]);
    }

    #[track_caller]
    pub fn join(&self, from: &str, into: &str) {
        self.pupil(from)
            .choose("Join to another player")
            .choose(into)
            .choose("Yes");
    }

    #[track_caller]
    pub fn remove(&self, pupil: &str) {
        self.pupil(pupil).choose("Remove").choose("Yes");
    }

    /// Of a pupil who has been removed.
    #[track_caller]
    pub fn erase(&self, pupil: &str) -> Visit {
        self.players_page()
            .choose("Erase removed players")
            .switch(&[pupil])
            .choose("Yes")
    }

    pub fn pupils(&self) -> Vec<String> {
        let page = self.menu().choose("Settings").choose("Player");
        let names = page.menu().iter().take_while(|name| *name != "New player");
        names.filter(|name| *name != "No name").cloned().collect()
    }

    /// The lines of `snowman marks`, with spaces for tabs and without their days.
    pub fn marks(&self) -> Vec<String> {
        let without_day = |line: &str| {
            let mut cells: Vec<&str> = line.split('\t').collect();
            assert!(cells.remove(2).parse::<chrono::NaiveDate>().is_ok());
            cells.join(" ")
        };
        self.prints("marks").lines().map(without_day).collect()
    }

    /// As with a stick. Returns what the merge said.
    #[track_caller]
    pub fn carry_to(&self, other: &Self) -> String {
        self.script("backup stick.db").says(&["Saved in"]);
        fs::rename(self.path("stick.db"), other.path("stick.db")).unwrap();
        let summary = other.prints("merge stick.db");
        fs::remove_file(other.path("stick.db")).unwrap();
        summary
    }

    pub fn has_on_disk(&self, text: &str) -> bool {
        self.read("home/snowman.db").contains(text)
    }
}

impl Visit {
    /// From Check the words, and back to it. An empty word or clue stays as it is.
    #[track_caller]
    pub fn fix(self, word: &str, new_word: &str, new_clue: &str) -> Self {
        let form = self.choose("Fix a word or its clue").choose(word);
        form.types(new_word).types(new_clue).go_back()
    }

    #[track_caller]
    pub fn add_word(self, word: &str, clue: &str) -> Self {
        self.choose("Add a word").types(word).types(clue).go_back()
    }

    #[track_caller]
    pub fn switch_words(self, words: &[&str]) -> Self {
        self.choose("Tick the words to play").switch(words)
    }
}
