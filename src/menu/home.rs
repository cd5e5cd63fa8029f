//! The home menu, from which every mode can be found without a flag.

use super::{category, earlier_days, players, record, settings};
use crate::classroom;
use crate::game::{Action, Choice, Session};
use crate::language::{tr, trn};
use crate::modes::{self, MenuPage, Mode, classic, daily};
use crate::rules::Difficulty;
use crate::store::{ListId, ModeKind, SavedRound, Switch};
use crate::ui::{Exit, Item, Next, Tone};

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
    let waiting = session.context.store.waiting_rounds();
    if let Some(saved) = waiting.iter().find(|saved| saved.is_under_way()) {
        let item = Item::named(tr!("Continue")).set_to(modes::describe(saved));
        let resume = Action::Go(|session| session.resume(SavedRound::is_under_way));
        options.push((item, Row::Other(resume)));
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
    let category = Item::new(tr!("Category"), category::about(session)).set_to(category);
    options.push((category, Row::Other(Action::Do(category::choose))));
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
