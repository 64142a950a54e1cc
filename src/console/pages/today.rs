//! The day's challenges: what the player has played, their streak, and the time that is left.

use super::menu::Menu;
use super::unfinished::continue_item;
use crate::console::Start;
use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::ui::{Command, Item, Nav};
use crate::run::RunSpec;
use crate::time::{SECONDS_A_DAY, date};

const TODAY: &str = "Today";

fn dailies<'a>(cx: &Context<'a>) -> impl Iterator<Item = RunSpec> + use<'a> {
    let today = cx.today();
    cx.player.config.catalogue.iter().filter_map(move |game| RunSpec::daily(game, today))
}

fn played_count(cx: &Context) -> usize {
    dailies(cx).filter(|daily| cx.player.best(&daily.board()).is_some()).count()
}

/// How long today's challenges have to go, in one of the two units.
fn time_left(minutes_unit: &str, hours_unit: &str, cx: &Context) -> String {
    let minutes = (SECONDS_A_DAY - cx.player.unix_time(cx.now) % SECONDS_A_DAY).div_ceil(60);
    if minutes < 100 {
        format!("{minutes}{minutes_unit}")
    } else {
        format!("{}{hours_unit}", minutes / 60)
    }
}

/// As in `3 days in a row, 5 h left`, for one `game` or else for any.
fn streak_and_time_left(game: Option<&str>, cx: &Context) -> String {
    let time = time_left(" min", " h", cx);
    match cx.player.daily_streak(game, cx.today()) {
        0 => format!("{time} left"),
        1 => format!("1 day in a row, {time} left"),
        days => format!("{days} days in a row, {time} left"),
    }
}

/// As in `2 of 4 played, 3 days in a row, 5 h left`.
pub fn today_summary(cx: &Context) -> String {
    let streak_and_time = streak_and_time_left(None, cx);
    format!("{} of {} played, {streak_and_time}", played_count(cx), dailies(cx).count())
}

/// The main menu's row, if any game has a daily challenge. Its note has 15 columns.
pub fn today_item(cx: &Context) -> Option<Item> {
    let played = format!("{}/{}", played_count(cx), dailies(cx).count());
    let time = time_left("m", "h", cx);
    let note = match cx.player.daily_streak(None, cx.today()) {
        0 => format!("{played}, {time} left"),
        days => format!("{played} day {days}, {time}"),
    };
    dailies(cx).next()?;
    Some(Item::new(TODAY, Command::open(Menu::new(card, items))).with_note(note))
}

/// The row of a game's title card.
pub fn daily_item(daily: RunSpec, cx: &Context) -> Item {
    let note = streak_and_time_left(Some(daily.cartridge.id), cx);
    Item::new("Daily challenge", Command::Play(daily, Start::Play)).with_note(note)
}

fn card(cx: &Context) -> Card {
    Card {
        banner: TODAY,
        ..Card::new(format!("{TODAY}, {}", date(cx.today())), Card::WIDE, cx.size)
    }
    .with_text("Each game has one expedition a day, the same for everybody.")
    .with_text(&today_summary(cx))
}

fn items(cx: &Context, _: Nav) -> Vec<Item> {
    let mut items = Vec::new();
    for daily in dailies(cx) {
        let game = daily.cartridge;
        let note = match cx.player.best(&daily.board()) {
            Some(best) => format!("your best is {}", best.score),
            None => "not played yet".into(),
        };
        items.push(Item::new(game.title, Command::Play(daily, Start::Play)).with_note(note));
        let unfinished = cx
            .player
            .unfinished_runs()
            .find(|run| run.game == game.id && run.day == Some(cx.today()));
        items.extend(unfinished.map(|run| continue_item(game, run)));
    }
    items.push(Item::back());
    items
}
