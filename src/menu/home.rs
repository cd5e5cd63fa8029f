//! The home menu, from which every mode can be found without a flag.

use std::ops::Range;

use super::{earlier_days, players, record, settings};
use crate::classroom;
use crate::game::{Action, Choice, Choices, Session};
use crate::language::{thousands, tr, trn};
use crate::modes::{self, MenuPage, Mode, classic, daily};
use crate::rules::Difficulty;
use crate::store::{Collection, ListId, ModeKind, Switch};
use crate::ui::{Exit, Item, Next, Tone};
use crate::words::BANKS;

enum Row {
    Play(&'static Mode),
    List(ListId),
    Other(Action),
}

/// Shows the menu once, and does what is chosen.
pub fn show(session: &mut Session) -> Result<Next, Exit> {
    session.recap.pause(session.context.ui.as_mut());
    // The full screen has no row to spare, and shows the name in its Player item.
    if let Some(player) = session.context.store.player() {
        let hello = Tone::Advice.note(tr!("Hello, {name}!", name = player.name()));
        session.context.ui.say_if_room(vec![hello], None);
    }
    let options = options(session);
    match session.choose(None, options, 0)? {
        Some(row) => act(row, session),
        None => Ok(Next::Quit),
    }
}

fn act(row: Row, session: &mut Session) -> Result<Next, Exit> {
    match row {
        Row::Play(mode) => session.play(mode, &session.request()),
        Row::List(id) => classroom::open_kept(id, session),
        Row::Other(action) => action.run(session),
    }
}

fn options(session: &mut Session) -> Vec<(Item, Row)> {
    let mut options = newest_lists(session);
    let play = Item {
        is_for_an_empty_line: true,
        ..Item::named(tr!("Play"))
    };
    options.push((play, Row::Play(&classic::MODE)));
    options[0].0.about = tr!("Press Enter, or choose with the arrows");
    if let Some(saved) = session.context.store.waiting_rounds().first() {
        let item = Item::named(tr!("Continue")).set_to(modes::describe(saved));
        options.push((item, Row::Other(Action::Go(Session::resume))));
    }
    if let Some(name) = session.context.store.name_for_reports() {
        let item = Item::new(tr!("Player"), tr!("Not you? Choose your name")).set_to(name);
        options.push((item, Row::Other(Action::Go(players::open))));
    }
    let mut category = session
        .choices
        .category
        .map_or(tr!("Anything"), String::from);
    if session.choices.bank.language != session.choices.language {
        category += &format!(" ({})", session.choices.bank.language.name);
    }
    let category = Item::new(tr!("Category"), about_the_category(session)).set_to(category);
    options.push((category, Row::Other(Action::Do(choose_category))));
    let level = session.choices.difficulty.to_string();
    let level = Item::new(tr!("Difficulty"), tr!("How hard they are")).set_to(level);
    options.push((level, Row::Other(Action::Do(choose_difficulty))));
    options.extend(modes_at(MenuPage::Home, session));
    let page = |name: String, about: String, open| (Item::new(name, about), Row::Other(open));
    options.extend([
        page(
            tr!("Your own words"),
            tr!("Practice a spelling list"),
            Action::Go(classroom::open),
        ),
        page(
            tr!("More games"),
            tr!("Play a friend, or an evil snowman"),
            Action::Go(more_games),
        ),
        page(
            tr!("Your record"),
            tr!("Words found, stars and streaks"),
            Action::Do(record::show),
        ),
        page(
            tr!("Settings"),
            tr!("Player, keys, picture, screen reader, language"),
            Action::Go(settings::open),
        ),
        page(tr!("Quit"), String::new(), Action::Go(|_| Ok(Next::Quit))),
    ]);
    options
}

/// What a pupil in a class has most likely come for.
fn newest_lists(session: &mut Session) -> Vec<(Item, Row)> {
    if !session.has_a_class() || session.context.store.player().is_none() {
        return Vec::new();
    }
    let lists = classroom::newest_lists(&mut session.context.store).into_iter();
    lists.map(|(item, id)| (item, Row::List(id))).collect()
}

fn modes_at(page: MenuPage, session: &mut Session) -> Vec<(Item, Row)> {
    let mut rows = Vec::new();
    for mode in modes::all().filter(|mode| mode.menu == Some(page)) {
        let mut item = Item::new((mode.title)(), (mode.about)());
        if mode.kind == ModeKind::Daily {
            item = item.with_news(daily::status(session.choices.bank, &mut session.context));
        }
        rows.push((item, Row::Play(mode)));
    }
    rows
}

fn about_the_category(session: &mut Session) -> String {
    let bank = session.choices.bank;
    let category = session
        .choices
        .category
        .and_then(|name| bank.category_named(name));
    let numbers = category.map_or(bank.all_numbers(), |category| category.numbers.clone());
    let found = how_far(
        &session.context.store.collection(bank),
        numbers,
        session.choices,
    );
    found.unwrap_or(tr!("What the words are about"))
}

/// `None` until a word has been found, and for a small child, who is shown no score.
fn how_far(collection: &Collection, numbers: Range<usize>, choices: Choices) -> Option<String> {
    if choices.difficulty == Difficulty::Starter || collection.found() == 0 {
        return None;
    }
    let (found, total) = (
        collection.found_among(&Vec::from_iter(numbers.clone())),
        numbers.len(),
    );
    Some(if found == total {
        tr!("All {total} found!", total = thousands(total))
    } else {
        tr!(
            "{found} of {total} found",
            found = thousands(found),
            total = thousands(total)
        )
    })
}

fn more_games(session: &mut Session) -> Result<Next, Exit> {
    let mut games = modes_at(MenuPage::MoreGames, session);
    let earlier = Item::new(
        tr!("Earlier days"),
        tr!("Your daily scores, and the days that you missed"),
    );
    games.push((earlier, Row::Other(Action::Go(earlier_days::show))));
    match session.pick(tr!("More games"), games)? {
        Some(row) => act(row, session),
        None => Ok(Next::Back),
    }
}

#[derive(PartialEq)]
enum Topic {
    Category(Option<&'static str>),
    AnotherBank,
}

fn choose_category(session: &mut Session) -> Result<(), Exit> {
    loop {
        let choices = session.choices;
        let collection = session.context.store.collection(choices.bank);
        let item = |name: &str, numbers| {
            Item::named(name).with_news(how_far(&collection, numbers, choices).unwrap_or_default())
        };
        let mut options = vec![(
            item(&tr!("Anything"), choices.bank.all_numbers()),
            Topic::Category(None),
        )];
        for category in choices.bank.suited_to(choices.difficulty) {
            let item = Item {
                emoji: category.emoji,
                ..item(category.name, category.numbers.clone())
            };
            options.push((item, Topic::Category(Some(category.name))));
        }
        let bank = Item {
            emoji: "🌍",
            ..Item::named(tr!("Language of the words"))
        };
        options.insert(
            1,
            (bank.set_to(choices.bank.language.name), Topic::AnotherBank),
        );
        match session.change(&tr!("Category"), options, Topic::Category(choices.category))? {
            Some(Topic::Category(category)) => {
                return session.set(Choice::Category(category));
            }
            Some(Topic::AnotherBank) => choose_bank(session)?,
            None => return Ok(()),
        }
    }
}

/// A learner keeps their own menus, and plays the words of another language.
fn choose_bank(session: &mut Session) -> Result<(), Exit> {
    let options = BANKS
        .iter()
        .map(|bank| (Item::named(bank.language.name), bank.language));
    match session.change(
        &tr!("Language of the words"),
        options,
        session.choices.bank.language,
    )? {
        Some(language) => settings::change_bank(language, session),
        None => Ok(()),
    }
}

fn choose_difficulty(session: &mut Session) -> Result<(), Exit> {
    let options = Difficulty::ALL.map(|level| (describe(level), level));
    let chosen = session.change(&tr!("Difficulty"), options, session.choices.difficulty)?;
    let Some(level) = chosen else {
        return Ok(());
    };
    if let Some(name) = session.choices.category
        && session.choices.bank.suited(name, level).is_none()
    {
        session.advise(tr!(
            "{name} has too few starter words, so you will get words about anything.",
            name
        ));
        session.set(Choice::Category(None))?;
    }
    session.set(Choice::Difficulty(level))?;
    // One key a guess goes with starter. It is not remembered, so it leaves with it too.
    let mut choices = session.choices;
    let chosen_keys = session
        .context
        .store
        .preferences()
        .switch(Switch::SingleKeys);
    if !session.flags.keys && chosen_keys.is_none() {
        choices.style.single_keys = level == Difficulty::Starter;
    }
    session.adopt(choices)?;
    if level == Difficulty::Starter
        && session.has_a_person()
        && !choices.reads_aloud
        && !choices.style.screen_reader
    {
        let about = tr!("A voice says clues, letters and words");
        if session.confirm(tr!("Shall the game read aloud?"), about)? {
            settings::switch_reading_aloud(session)?;
        }
    }
    Ok(())
}

fn describe(level: Difficulty) -> Item {
    let words = match level {
        Difficulty::Starter => tr!("Short words for ages 5 to 7, with clues"),
        Difficulty::Easy => tr!("Words that a nine-year-old knows, with clues"),
        Difficulty::Normal => tr!("Words of every kind"),
        Difficulty::Hard => tr!("The trickiest words"),
    };
    let guesses = trn!("{count} guess", "{count} guesses", level.lives().into());
    Item::new(level.to_string(), words).set_to(guesses)
}
