//! Where the tiles belong, and the walls that they must go round.

use crate::{
    base::{
        grid::{Cell, Shape},
        id::number_in,
        join::joined,
    },
    say::{Joint, Msg, excerpt, msg},
};

pub const WALL: u8 = u8::MAX;

pub fn is_tile(cell: u8) -> bool {
    cell != 0 && cell != WALL
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    GapLast,
    GapFirst,
    Spiral,
}

pub const ORDERS: [(&str, Order); 3] = [
    ("last", Order::GapLast),
    ("first", Order::GapFirst),
    ("spiral", Order::Spiral),
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    pub shape: Shape,
    /// By cell.
    pub tiles: Vec<u8>,
    /// By tile, the gap's first.
    pub homes: Vec<usize>,
}

/// The cells clockwise from the top left.
fn spiral(shape: Shape) -> Vec<usize> {
    let mut cells = Vec::new();
    let mut cell = Cell::new(0, 0);
    let mut step = (0, 1);
    while cells.len() < shape.area() {
        cells.push(shape.index(cell));
        if shape
            .find(cell.stepped(step, 1))
            .is_none_or(|next| cells.contains(&next))
        {
            step = (step.1, -step.0);
        }
        cell = cell.stepped(step, 1);
    }
    cells
}

pub fn tiles_text(tiles: &[u8], separator: &str) -> String {
    joined(
        tiles
            .iter()
            .map(|&tile| if tile == WALL { "w".into() } else { tile.to_string() }),
        separator,
    )
}

/// Every tile once, with 0 for the gap and `w` for a wall.
pub fn parse_tiles(text: &str, separator: char, shape: Shape) -> Result<Vec<u8>, Msg> {
    let area = shape.area();
    let given = text.split(separator).count();
    if given != area {
        return Err(msg!("slide-wrong-length", size = shape.to_string(), area, given));
    }
    let is_wall = |part: &str| part.trim().eq_ignore_ascii_case("w");
    let count = text.split(separator).filter(|part| !is_wall(part)).count();
    if count < 2 {
        return Err(msg!("slide-all-walls"));
    }
    let tile = |part| {
        if is_wall(part) {
            Ok(WALL)
        } else {
            number_in(part, 0..=count - 1, &msg!("slide-a-tile")).map(|tile| tile as u8)
        }
    };
    let tiles = text.split(separator).map(tile).collect::<Result<Vec<u8>, _>>()?;
    let times = |tile: u8| tiles.iter().filter(|&&other| other == tile).count();
    let repeated: Vec<u8> = (0..count as u8).filter(|&tile| times(tile) > 1).collect();
    let missing: Vec<u8> = (0..count as u8).filter(|&tile| times(tile) == 0).collect();
    if repeated.is_empty() {
        return Ok(tiles);
    }
    let name = |tiles: &[u8]| {
        msg!(
            "slide-tiles-are",
            tiles = Msg::joined(Joint::And, tiles),
            count = tiles.len()
        )
    };
    Err(msg!(
        "slide-repeated",
        repeated = name(&repeated),
        missing = name(&missing)
    ))
}

pub fn walls_of(tiles: &[u8]) -> Vec<usize> {
    (0..tiles.len()).filter(|&cell| tiles[cell] == WALL).collect()
}

impl Goal {
    pub fn new(shape: Shape, tiles: Vec<u8>) -> Self {
        let mut homes: Vec<usize> = (0..tiles.len()).filter(|&cell| tiles[cell] != WALL).collect();
        homes.sort_by_key(|&cell| tiles[cell]);
        Self { shape, tiles, homes }
    }

    pub fn ordered(shape: Shape, order: Order, walls: &[usize]) -> Self {
        let mut homes: Vec<usize> = if order == Order::Spiral {
            spiral(shape)
        } else {
            (0..shape.area()).collect()
        };
        homes.retain(|cell| !walls.contains(cell));
        homes.rotate_right(usize::from(order != Order::GapFirst));
        let mut tiles = vec![WALL; shape.area()];
        for (tile, &home) in (0..).zip(&homes) {
            tiles[home] = tile;
        }
        Self { shape, tiles, homes }
    }

    pub fn parse(text: &str, shape: Shape) -> Result<Self, Msg> {
        if !text.contains('-') {
            return Err(msg!("slide-not-a-goal", text = excerpt(text)));
        }
        let tiles = parse_tiles(text, '-', shape).map_err(|problem| msg!("slide-in-the-goal", problem))?;
        Ok(Self::new(shape, tiles))
    }

    pub fn walls(&self) -> Vec<usize> {
        walls_of(&self.tiles)
    }

    pub fn has_walls(&self) -> bool {
        self.homes.len() < self.tiles.len()
    }

    pub fn order(&self) -> Option<Order> {
        ORDERS
            .into_iter()
            .map(|(_, order)| order)
            .find(|&order| Self::ordered(self.shape, order, &self.walls()) == *self)
    }

    /// The value of `goal=`, which is empty for the usual one.
    pub fn name(&self) -> String {
        match self.order() {
            Some(Order::GapLast) => String::new(),
            Some(order) => ORDERS[order as usize].0.into(),
            None => tiles_text(&self.tiles, "-"),
        }
    }

    /// The cells beside this one that are not walls.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.shape.neighbours(cell).filter(|&next| self.tiles[next] != WALL)
    }
}
