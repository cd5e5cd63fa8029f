//! The page of a player's record.

use std::fmt::Display;

use super::album;
use crate::environment::Environment;
use crate::game::{Action, Session};
use crate::language::{labeled, listed, thousands, tr, trn};
use crate::rules::MOST_STARS;
use crate::store::record::{Record, Tally};
use crate::store::{Collection, WORDS_TO_A_GOAL, next_goal};
use crate::ui::color::{self, Color};
use crate::ui::sentences::{self, percent};
use crate::ui::{Exit, Item, Page, padded, theme, width_of};
use crate::words::{Bank, Category};

const LONGEST_BAR: usize = 20;
const BARS_START_AT: usize = 42;
/// The categories that are nearest to being finished each get a bar, in one of these colors.
const NEAREST: [Color; 3] = [color::GREEN, color::BLUE, color::PURPLE];

pub fn show(session: &mut Session) -> Result<(), Exit> {
    let context = &mut session.context;
    let today = context.today();
    let record = Record::read(&mut context.store, today);
    let name = context.store.name_for_reports();
    let page = RecordPage {
        record: &record,
        name: name.as_deref(),
        bank: session.choices.bank,
        environment: &context.environment,
    };
    let page = page.in_brief();
    // A script's next line is meant for the home menu.
    if !context.has_a_person() || !context.store.saves() {
        context.show_warnings();
        return session.tell(page);
    }
    let mut options = Vec::new();
    if context.store.collection(session.choices.bank).found() > 0 {
        let item = Item::new(tr!("Album"), tr!("Your words, with their clues and stars"));
        options.push((item, Action::Do(album::show)));
    }
    // The arrow never starts on the row that empties the record.
    let selected = usize::from(options.is_empty());
    if record.total.played > 0 {
        options.push((Item::named(tr!("Start afresh")), Action::Do(start_afresh)));
    }
    let selected = selected.min(options.len());
    if let Some(action) = session.choose(Some(page), options, selected)? {
        action.run(session)?;
    }
    Ok(())
}

fn start_afresh(session: &mut Session) -> Result<(), Exit> {
    let question = tr!("Start your record afresh?");
    let outcome = tr!(
        "Your words found, stars and streaks go back to none. Your tests and your progress with lists stay."
    );
    if session.confirm(question, outcome)? {
        session.save_and_say(tr!("That is done."), |store| store.start_record_afresh());
    }
    Ok(())
}

pub struct RecordPage<'a> {
    pub record: &'a Record,
    pub name: Option<&'a str>,
    /// The one that is being played. Another is shown once a word of it has been found.
    pub bank: &'static Bank,
    pub environment: &'a Environment,
}

impl RecordPage<'_> {
    /// Returns the short record for the menu, which fits one screen.
    fn in_brief(&self) -> Page {
        Page {
            rows: self.highlights(true),
            spoken: Some(self.highlights(false)),
            ..Page::titled(tr!("Your record"))
        }
    }

    /// Returns the whole record, for `snowman stats`.
    pub fn in_full(&self) -> Page {
        let record = self.record;
        let rows = |has_bars: bool| {
            let mut rows = self.highlights(has_bars);
            let chart = if has_bars {
                self.chart()
            } else {
                chart_in_words(record)
            };
            add_section(&mut rows, tr!("Wins by misses, and losses"), chart);
            add_section(
                &mut rows,
                tr!("Won by difficulty"),
                results(record.by_difficulty.clone()),
            );
            add_section(
                &mut rows,
                tr!("Won by category"),
                results(record.by_category.clone()),
            );
            rows
        };
        Page {
            rows: rows(true),
            spoken: Some(rows(false)),
            ..Page::titled(tr!("Your record"))
        }
    }

    fn highlights(&self, has_bars: bool) -> Vec<String> {
        let mut rows = Vec::from_iter(self.name.map(|name| tr!("Player: {name}", name)));
        rows.extend(self.words_found(has_bars));
        rows.push(self.stars(has_bars));
        rows.push(String::new());
        rows.extend(self.rounds());
        rows.extend(self.courses());
        rows.extend(self.categories(has_bars));
        rows
    }

    fn words_found(&self, has_bars: bool) -> Vec<String> {
        let mut rows = Vec::new();
        for collection in &self.record.collections {
            let total = collection.bank.all_numbers().len();
            let found = collection.found().min(total);
            let row = trn!(
                "{found} of {count} word found",
                "{found} of {count} words found",
                total,
                found = thousands(found)
            );
            if collection.bank.language == self.bank.language {
                let goal = next_goal(found).min(total);
                let to_go = trn!(
                    "One more to reach {goal}",
                    "{count} more to reach {goal}",
                    goal - found,
                    goal = thousands(goal)
                );
                let to_go = self.with_a_bar(
                    to_go,
                    found % WORDS_TO_A_GOAL,
                    WORDS_TO_A_GOAL,
                    has_bars.then_some(color::GOLD),
                );
                rows.splice(
                    ..0,
                    [color::BOLD.on(&row)]
                        .into_iter()
                        .chain((found < total).then_some(to_go)),
                );
            } else if found > 0 {
                rows.push(labeled(collection.bank.language.name, &row));
            }
        }
        rows
    }

    fn stars(&self, has_bars: bool) -> String {
        let all = self.record.sum(Collection::stars);
        let mut row = trn!("{count} star won", "{count} stars won", all);
        if has_bars && all > 0 {
            row = padded(&row, BARS_START_AT);
            for stars in (1..=MOST_STARS).rev() {
                let marks = theme::stars(stars, self.is_drawn());
                row += &format!(
                    "  {marks} {}",
                    thousands(self.record.sum(|each| each.words_with(stars)))
                );
            }
        }
        row
    }

    fn rounds(&self) -> [String; 6] {
        let Record {
            total,
            streak,
            daily_streak,
            helped,
            ..
        } = self.record;
        [
            tr!("Rounds played: {number}", number = thousands(total.played)),
            tr!(
                "Rounds won: {number}",
                number = thousands(total.won) + &share_won(*total)
            ),
            tr!(
                "Helped by a clue or hint: {number}",
                number = thousands(*helped)
            ),
            trn!(
                "Current streak: {count} win",
                "Current streak: {count} wins",
                streak.current
            ),
            trn!(
                "Best streak: {count} win",
                "Best streak: {count} wins",
                streak.best
            ),
            trn!(
                "Daily streak: {count} day (best {best})",
                "Daily streak: {count} days (best {best})",
                daily_streak.current,
                best = daily_streak.best
            ),
        ]
    }

    fn courses(&self) -> Option<String> {
        let scores = &self.record.courses;
        let best = sentences::against_par(*scores.iter().min()?);
        Some(tr!(
            "Courses finished: {number} (best {best})",
            number = thousands(scores.len()),
            best
        ))
    }

    /// Lists the categories that are finished, and those that are nearest to being finished.
    fn categories(&self, has_bars: bool) -> Vec<String> {
        let mut collections = self.record.collections.iter();
        let Some(collection) = collections.find(|each| each.bank.language == self.bank.language)
        else {
            return Vec::new();
        };
        let found =
            |category: &Category| collection.found_among(&Vec::from_iter(category.numbers.clone()));
        let to_go = |category: &Category| category.numbers.len() - found(category);
        let begun = self
            .bank
            .categories
            .iter()
            .filter(|category| found(category) > 0);
        let (finished, mut nearest): (Vec<_>, Vec<_>) =
            begun.partition(|category| to_go(category) == 0);
        nearest.sort_by_key(|category| 1000 * to_go(category) / category.numbers.len());
        let mut rows = Vec::new();
        for (category, color) in nearest.into_iter().zip(NEAREST) {
            let (found, total) = (found(category), category.numbers.len());
            let row = labeled(
                category.name,
                &tr!("{found} of {total} found", found, total),
            );
            rows.push(self.with_a_bar(row, found, total, has_bars.then_some(color)));
        }
        if !finished.is_empty() {
            let names: Vec<String> = finished
                .iter()
                .map(|category| category.name.into())
                .collect();
            rows.push(
                color::BOLD_GREEN.on(&tr!("Finished: {categories}", categories = listed(&names))),
            );
        }
        if !rows.is_empty() {
            rows.insert(0, String::new());
        }
        rows
    }

    fn is_drawn(&self) -> bool {
        self.environment.has_a_person && self.environment.has_symbols
    }

    /// Any progress at all shows, and only the last word fills it. Its blocks are lower than a row, so
    /// that one bar does not touch the next.
    fn with_a_bar(&self, row: String, found: usize, total: usize, color: Option<Color>) -> String {
        let Some(color) = color.filter(|_| self.is_drawn()) else {
            return row;
        };
        let full = (found * LONGEST_BAR / total).max(found.min(1));
        let bar = color.on(&"■".repeat(full)) + &color::GRAY.on(&"·".repeat(LONGEST_BAR - full));
        format!("{}  {bar}", padded(&row, BARS_START_AT))
    }

    fn chart(&self) -> Vec<String> {
        let record = self.record;
        let mark = if self.is_drawn() { "■" } else { "#" };
        let names = (0..).map(|misses| trn!("{count} miss", "{count} misses", misses));
        let mut rows: Vec<_> = names
            .zip(record.by_misses.iter().map(|tally| tally.won))
            .collect();
        rows.push((
            tr!("rounds" => "Lost"),
            record.total.played - record.total.won,
        ));
        rows.retain(|(_, count)| *count > 0);
        let most = rows.iter().map(|(_, count)| *count).max().unwrap_or(1);
        let name_width = rows
            .iter()
            .map(|(name, _)| width_of(name))
            .fold(10, usize::max);
        let row = |(name, count): (String, usize)| {
            let bar = mark.repeat((count * LONGEST_BAR).div_ceil(most)) + " " + &thousands(count);
            labeled(&format!("{name:>name_width$}"), &bar)
        };
        rows.into_iter().map(row).collect()
    }
}

fn add_section(rows: &mut Vec<String>, name: String, section: Vec<String>) {
    if !section.is_empty() {
        rows.extend([String::new(), name]);
        rows.extend(section);
    }
}

fn share_won(tally: Tally) -> String {
    match tally.played {
        0 => String::new(),
        played => format!(" ({})", percent(tally.won as f64 / played as f64)),
    }
}

fn chart_in_words(record: &Record) -> Vec<String> {
    let mut rows = Vec::new();
    for (misses, tally) in record
        .by_misses
        .iter()
        .enumerate()
        .filter(|(_, tally)| tally.won > 0)
    {
        let misses = trn!("{count} miss", "{count} misses", misses);
        rows.push(trn!(
            "{count} round was won with {misses}.",
            "{count} rounds were won with {misses}.",
            tally.won,
            misses
        ));
    }
    if let lost @ 1.. = record.total.played - record.total.won {
        rows.push(trn!(
            "{count} round was lost.",
            "{count} rounds were lost.",
            lost
        ));
    }
    rows
}

fn results(tallies: impl IntoIterator<Item = (impl Display, Tally)>) -> Vec<String> {
    let mut rows = Vec::new();
    for (name, Tally { won, played }) in tallies {
        let result = tr!("{name}: {won} of {played}", name, won, played);
        rows.extend((played > 0).then(|| format!("  {result}")));
    }
    rows
}
