//! Steers on one screen. It takes the straightest short way to the nearest food that leaves it a
//! way out, and on an endless open board it settles into a tour once it is long, which fills the
//! board.

use super::moves::Move;
use super::search::{Safety, Search};
use super::tour::Tour;
use super::{rival, upgrades};
use crate::games::snake::level::{Heading, RivalKind};
use crate::games::snake::rules::{Classic, Player, Variant};
use crate::games::snake::tuning::{DASH_SQUARES, Steps};
use crate::machine::{BotStyle, Point, Rect, Seat, Size};

/// A daredevil dashes along any straight of this many squares.
const DAREDEVIL_DASH_RUN: Steps = 4;
/// In a rush, it dashes to be rid of any length beyond this.
const UNWIELDY: usize = 70;
/// A hunter makes for the square this far before a head that is within its range.
const HUNTER_LEAD: i32 = 3;
const HUNTER_RANGE: i32 = 14;
/// A coward runs from a head that is this near, and leaves food that is as near to one.
const COWARD_RANGE: i32 = 8;

/// The tour of `world`'s board, if it will ever need one.
pub fn tour_of(world: &Classic) -> Option<Tour> {
    let is_endless = world.variant == Variant::Plain && world.quota().is_none();
    Tour::of(&world.layout.board).filter(|_| is_endless && world.creatures.is_empty())
}

/// What to do next. Unless it `is_hungry`, it only keeps out of harm.
pub fn choose(
    world: &Classic,
    seat: Seat,
    tour: Option<&Tour>,
    style: Option<BotStyle>,
    is_hungry: bool,
) -> Option<Move> {
    let player = &world.players[seat.index()];
    let snake = &player.snake;
    let tour = tour.filter(|tour| tour.is_due(snake));
    if let Some(tour) = tour.filter(|tour| tour.is_joined(snake)) {
        return tour.follow(snake, world).map(Move::walk);
    }
    let search = Search::new(world, seat);
    let is_safe = |&way: &Heading| search.safety(way) == Safety::Safe;
    let wanted = match (tour, style) {
        (Some(tour), _) => tour.onward(snake, world).filter(is_safe).map(Move::walk),
        _ if !is_hungry => None,
        (None, Some(style)) => in_style(world, player, &search, style),
        (None, None) => rival::outwit(world, &search)
            .or_else(|| upgrades::ram_patrol(world, player, &search))
            .or_else(|| feed(world, player, &search)),
    };
    // The last of equals wins, which is straight on.
    let choices = snake.head().entered.choices().into_iter().rev();
    wanted.or_else(|| choices.max_by_key(|&way| search.safety(way)).map(Move::walk))
}

/// Makes for the nearest food. It dashes to save a chain, or to beat a rival to the food.
fn feed(world: &Classic, player: &Player, search: &Search) -> Option<Move> {
    let path =
        upgrades::path_to_midas_apple(world, search).or_else(|| search.path_to(search.food()))?;
    let gain = DASH_SQUARES / 2;
    let time_left = player.chain.steps_left;
    let saves_chain =
        player.chain.multiplier() > 1 && (time_left + 1..=time_left + gain).contains(&path.steps);
    let wins_race = distance_to_rival(world, player, path.end)
        .is_some_and(|distance| (distance as Steps).abs_diff(path.steps) < gain);
    let would_alert_rival = world.layout.rival == Some(RivalKind::Rattler);
    if !would_alert_rival && upgrades::rewards_dash(world, path) {
        return Some(Move { way: path.way, dashes: true });
    }
    let is_unwieldy = world.rush.is_some() && player.snake.full_length() > UNWIELDY;
    Some(Move::along(path, (saves_chain && !would_alert_rival) || wins_race || is_unwieldy))
}

fn rivals<'a>(world: &'a Classic, player: &'a Player) -> impl Iterator<Item = &'a Player> {
    world.playing().filter(|other| other.seat != player.seat)
}

/// How far `at` is from the nearest head of another player.
fn distance_to_rival(world: &Classic, player: &Player, at: Point) -> Option<i32> {
    rivals(world, player).map(|other| (other.snake.head().at - at).manhattan_length()).min()
}

fn in_style(world: &Classic, player: &Player, search: &Search, style: BotStyle) -> Option<Move> {
    let head = player.snake.head();
    let distance = |at: Point| distance_to_rival(world, player, at).unwrap_or(i32::MAX);
    let to_nearest_food = || search.path_to(search.food());
    match style {
        BotStyle::Hunter => {
            let heads = rivals(world, player).map(|other| other.snake.head());
            let in_range =
                heads.filter(|prey| (prey.at - head.at).manhattan_length() <= HUNTER_RANGE);
            let cut_offs = in_range.map(|prey| prey.at + prey.entered.step() * HUNTER_LEAD);
            // It needs a body to cut anybody off with.
            let cut_offs = cut_offs.filter(|_| player.snake.can_pay_for_dash());
            match search.path_to(cut_offs.map(|at| Rect::at(at, Size::new(1, 1))).collect()) {
                Some(path) => Some(Move::along(path, true)),
                None => feed(world, player, search),
            }
        }
        BotStyle::Coward => {
            let mut food = search.food();
            food.retain(|area| distance(area.centre()) > COWARD_RANGE);
            let path = search.path_to(food).filter(|_| distance(head.at) > COWARD_RANGE);
            let ways = head.entered.choices().into_iter().rev();
            let safe_ways = ways.filter(|&way| search.safety(way) == Safety::Safe);
            let flee = || safe_ways.max_by_key(|way| distance(head.at + way.step()));
            path.map(|path| path.way).or_else(flee).map(Move::walk)
        }
        // It goes for the largest food, and never spends its length.
        BotStyle::Glutton => {
            let mut food = search.food();
            let largest = food.iter().map(|area| area.w).max();
            food.retain(|area| Some(area.w) == largest);
            search.path_to(food).or_else(to_nearest_food).map(|path| Move::walk(path.way))
        }
        BotStyle::Daredevil => to_nearest_food()
            .map(|path| Move { way: path.way, dashes: path.straight >= DAREDEVIL_DASH_RUN }),
    }
}
