//! One snake: a circular list of segments, the growth that it is owed, and the turns to come.

use crate::games::snake::level::{Heading, Mirror, Start};
use crate::games::snake::tuning::*;
use crate::machine::{Point, Size, Ticks};
use arrayvec::ArrayVec;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Segment {
    pub at: Point,
    /// The way that the head was going when it came here.
    pub entered: Heading,
    /// Fruit was swallowed here.
    pub fed: bool,
}

/// The protection that a snake's first turn gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum FirstTurn {
    NotMade,
    /// It waits at obstacles for this much longer.
    Protected(Ticks),
    Over,
}

/// What a dashing snake did halfway through the step that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum HalfStep {
    NotTried,
    Taken,
    Blocked,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Snake {
    /// From the tail to the head, and never shorter than a new snake.
    body: VecDeque<Segment>,
    /// The segments that it has still to grow.
    owed: usize,
    turns: ArrayVec<Heading, MOST_QUEUED_TURNS>,
    /// The segment that the tail left on the last step.
    vacated: Option<Segment>,
    /// Its head is on ice, so its turns wait.
    sliding: bool,
    first_turn: FirstTurn,
    /// The squares that its dash has still to cover.
    dash_left: u32,
    half_step: HalfStep,
}

impl Snake {
    /// A tiny snake that will grow to `full_length`.
    pub fn new(start: Start, full_length: usize) -> Self {
        let mut snake = Self {
            body: VecDeque::new(),
            owed: full_length - START_LENGTH,
            turns: ArrayVec::new(),
            vacated: None,
            sliding: false,
            first_turn: FirstTurn::NotMade,
            dash_left: 0,
            half_step: HalfStep::NotTried,
        };
        for at in start.squares() {
            snake.push_head(at, start.heading);
        }
        snake
    }

    /// From the tail to the head.
    pub fn body(&self) -> &VecDeque<Segment> {
        &self.body
    }

    pub fn head(&self) -> Segment {
        self.body[self.length() - 1]
    }

    /// The segment behind the head.
    pub fn neck(&self) -> Segment {
        self.body[self.length() - 2]
    }

    pub fn tail(&self) -> Segment {
        self.body[0]
    }

    /// The segment that the tail left on the last step, and is still seen sliding out of.
    pub fn vacated(&self) -> Option<Segment> {
        self.vacated
    }

    pub fn length(&self) -> usize {
        self.body.len()
    }

    pub fn owed(&self) -> usize {
        self.owed
    }

    /// Its length once it has finished growing.
    pub fn full_length(&self) -> usize {
        self.length() + self.owed
    }

    pub fn covers(&self, at: Point) -> bool {
        self.body.iter().any(|segment| segment.at == at)
    }

    /// Whether it will still cover `at` after its next step. The tail moves on unless it is
    /// growing.
    pub fn blocks(&self, at: Point) -> bool {
        self.body.iter().skip(usize::from(self.owed == 0)).any(|segment| segment.at == at)
    }

    /// Queues a turn. Straight on and straight back are no turns, and are ignored.
    pub fn steer(&mut self, heading: Heading) {
        let last = self.turns.last().copied().unwrap_or(self.head().entered);
        if heading != last && heading != last.opposite() && !self.turns.is_full() {
            self.turns.push(heading);
            self.first_turn = match self.first_turn {
                FirstTurn::NotMade => FirstTurn::Protected(FIRST_TURN_GRACE),
                FirstTurn::Protected(_) | FirstTurn::Over => FirstTurn::Over,
            };
        }
    }

    /// Whether it waits at an obstacle, because it has just made its first turn.
    pub fn is_protected(&self) -> bool {
        matches!(self.first_turn, FirstTurn::Protected(_))
    }

    /// Counts one tick of play off the protection of its first turn.
    pub fn age_protection(&mut self) {
        self.first_turn = match self.first_turn {
            FirstTurn::Protected(0) => FirstTurn::Over,
            FirstTurn::Protected(left) => FirstTurn::Protected(left - 1),
            unchanged => unchanged,
        };
    }

    /// Drops its queued turns, so that it goes straight on.
    pub fn cancel_turns(&mut self) {
        self.turns.clear();
    }

    /// Drops its queued turns for this one, which is not the player's and so protects nothing.
    pub fn redirect(&mut self, heading: Heading) {
        self.turns.clear();
        if heading != self.head().entered {
            self.turns.push(heading);
        }
    }

    pub fn is_sliding(&self) -> bool {
        self.sliding
    }

    /// Lets it turn at once, though its head is on ice.
    pub fn stop_sliding(&mut self) {
        self.sliding = false;
    }

    pub fn is_turning(&self) -> bool {
        !self.turns.is_empty()
    }

    /// The way that its next step goes.
    pub fn heading(&self) -> Heading {
        self.turns.first().copied().filter(|_| !self.sliding).unwrap_or(self.head().entered)
    }

    /// Takes one step, which lands on `to`.
    pub fn step(&mut self, to: Point, is_ice: bool) {
        let heading = self.heading();
        if !self.sliding {
            self.turns.pop_at(0);
        }
        self.sliding = is_ice;
        if self.owed > 0 {
            self.owed -= 1;
            self.vacated = None;
        } else {
            self.vacated = self.body.pop_front();
        }
        self.push_head(to, heading);
        self.dash_left = self.dash_left.saturating_sub(1);
        self.half_step = HalfStep::NotTried;
    }

    pub fn is_dashing(&self) -> bool {
        self.dash_left > 0
    }

    pub fn can_pay_for_dash(&self) -> bool {
        self.full_length() >= START_LENGTH + DASH_COST
    }

    /// Starts a dash, which it [can pay for](Self::can_pay_for_dash). Gives the squares that its
    /// tail no longer covers.
    pub fn dash(&mut self) -> Vec<Point> {
        self.dash_left = DASH_SQUARES;
        self.spend(DASH_COST)
    }

    /// Gives up `segments` that it can spare, and gives the squares that it no longer covers.
    pub fn spend(&mut self, segments: usize) -> Vec<Point> {
        self.shorten_to(self.full_length() - segments, segments)
    }

    /// Sees that its dash has at least this many `squares` left.
    pub fn prolong_dash(&mut self, squares: u32) {
        self.dash_left = self.dash_left.max(squares);
    }

    pub fn end_dash(&mut self) {
        self.dash_left = 0;
    }

    /// Marks the step just taken as a dash's extra one.
    pub fn finish_half_step(&mut self) {
        self.half_step = HalfStep::Taken;
    }

    /// Ends a dash at an obstacle. That is no crash: the next whole step decides.
    pub fn brake(&mut self) {
        self.dash_left = 0;
        self.half_step = HalfStep::Blocked;
    }

    /// How far its head has slid into its square, when `slide` of a whole step has gone.
    pub fn own_slide(&self, slide: u32) -> u32 {
        match self.half_step {
            HalfStep::NotTried if self.is_dashing() && slide < HALF_STEP => 2 * slide,
            HalfStep::NotTried => slide,
            HalfStep::Taken => 2 * slide.saturating_sub(HALF_STEP),
            HalfStep::Blocked => STEP,
        }
    }

    pub fn swallow(&mut self, growth: usize) {
        self.owed += growth;
        let head = self.length() - 1;
        self.body[head].fed = true;
    }

    /// Turns the last segment back into growth owed, and gives its square, unless the snake is
    /// tiny.
    pub fn shed(&mut self) -> Option<Point> {
        if self.length() == START_LENGTH {
            return None;
        }
        self.owed += 1;
        self.vacated = None;
        self.body.pop_front().map(|tail| tail.at)
    }

    /// Halves its full length, and gives the squares that it no longer covers.
    pub fn halve(&mut self) -> Vec<Point> {
        let kept = (self.full_length() / 2).max(START_LENGTH);
        self.shorten_to(kept, self.length().saturating_sub(kept))
    }

    /// Cuts off the segment at `at` and all behind it, and gives their squares. It gives None if
    /// that is too near the head to survive.
    pub fn cut_at(&mut self, at: Point) -> Option<Vec<Point>> {
        let lost = 1 + self.body.iter().rposition(|segment| segment.at == at)?;
        let kept = self.length() - lost;
        (kept >= START_LENGTH).then(|| self.shorten_to(kept, lost))
    }

    /// Sheds up to `most_shed` segments and gives their squares. The rest of the way down to
    /// `full_length` comes out of the growth that it is owed.
    fn shorten_to(&mut self, full_length: usize, most_shed: usize) -> Vec<Point> {
        let cut = (0..most_shed).filter_map(|_| self.shed()).collect();
        self.owed = full_length - self.length();
        cut
    }

    /// Itself in a `mirror`, on a board of this size.
    pub fn reflected(&self, mirror: Mirror, board: Size) -> Self {
        let mut twin = self.clone();
        for segment in twin.body.iter_mut().chain(&mut twin.vacated) {
            segment.at = mirror.square(segment.at, board);
            segment.entered = mirror.heading(segment.entered);
        }
        for turn in &mut twin.turns {
            *turn = mirror.heading(*turn);
        }
        twin
    }

    fn push_head(&mut self, at: Point, entered: Heading) {
        self.body.push_back(Segment { at, entered, fed: false });
    }
}
