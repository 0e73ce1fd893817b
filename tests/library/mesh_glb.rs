//! GLB files, played back by code that shares nothing with the writer.

use serde_json::Value;
use tilefold::draw::Model;
use tilefold::nets::Shape;

const DALI_CROSS: &str = "3 3 4  ... .x. ...  .x. xxx .x.  ... .x. ...  ... .x. ...";
const STAIRS: &str = "3 3 4  x.. ... ...  xx. .x. ...  ... .xx ..x  ... ... ..x";
const STRIP: &str = "8 1 1 xxxxxxxx";

type Point = [f64; 3];

struct File {
    json: Value,
    binary: Vec<u8>,
}

fn index(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl File {
    fn of(model: &Model) -> Self {
        let bytes = model.glb();
        let word = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize;
        let end = 20 + word(12);
        assert_eq!((&bytes[..4], word(4), word(8)), (&b"glTF"[..], 2, bytes.len()));
        assert_eq!((&bytes[16..20], &bytes[end + 4..end + 8]), (&b"JSON"[..], &b"BIN\0"[..]));
        assert_eq!((end % 4, word(end) % 4, end + 8 + word(end)), (0, 0, bytes.len()));
        Self {
            json: serde_json::from_slice(&bytes[20..end]).unwrap(),
            binary: bytes[end + 8..].to_vec(),
        }
    }

    fn bytes(&self, accessor: &Value) -> &[u8] {
        let view = &self.json["bufferViews"]
            [index(&self.json["accessors"][index(accessor)]["bufferView"])];
        &self.binary[index(&view["byteOffset"])..][..index(&view["byteLength"])]
    }

    fn numbers(&self, accessor: &Value) -> Vec<f64> {
        let numbers = self.bytes(accessor).as_chunks().0.iter();
        numbers.map(|&number| f32::from_le_bytes(number).into()).collect()
    }

    /// For each key of the animation, the corners of each cell, which are its last primitive.
    fn frames(&self) -> Vec<Vec<Vec<Point>>> {
        let animation = &self.json["animations"][0];
        let times = self.numbers(&animation["samplers"][0]["input"]);
        assert!(times.is_sorted_by(|a, b| a < b));
        let path = |joint: &Value| {
            let target = serde_json::json!({"node": joint, "path": "translation"});
            let channel =
                list(&animation["channels"]).iter().find(|one| one["target"] == target).unwrap();
            self.numbers(&animation["samplers"][index(&channel["sampler"])]["output"])
        };
        let mut frames = vec![Vec::new(); times.len()];
        for node in list(&self.json["nodes"]).iter().filter(|node| node.get("mesh").is_some()) {
            let primitives = list(&self.json["meshes"][index(&node["mesh"])]["primitives"]);
            // F3D would play only four of them.
            assert!(primitives.iter().all(|primitive| primitive.get("targets").is_none()));
            let attributes = &primitives.last().unwrap()["attributes"];
            assert_eq!(self.numbers(&attributes["WEIGHTS_0"]), [1.0, 0.0, 0.0, 0.0].repeat(8));
            let skin = &self.json["skins"][index(&node["skin"])];
            let joints = self.bytes(&attributes["JOINTS_0"]).chunks(8);
            let paths: Vec<_> =
                joints.map(|four| path(&skin["joints"][usize::from(four[0])])).collect();
            let starts = self.numbers(&attributes["POSITION"]);
            for (key, frame) in frames.iter_mut().enumerate() {
                let at =
                    |corner: usize, axis| starts[3 * corner + axis] + paths[corner][3 * key + axis];
                frame.push((0..8).map(|corner| [0, 1, 2].map(|axis| at(corner, axis))).collect());
            }
        }
        frames
    }
}

fn frames(shape: &Shape) -> Vec<Vec<Vec<Point>>> {
    File::of(&Model::shape(shape).unwrap()).frames()
}

fn distance(a: &Point, b: &Point) -> f64 {
    (0..3).map(|axis| (a[axis] - b[axis]).abs()).fold(0.0, f64::max)
}

fn shared(a: &[Point], b: &[Point]) -> usize {
    a.iter().filter(|a| b.iter().any(|b| distance(a, b) < 1e-4)).count()
}

/// How many cells have a corner at each of a cube's corners, `reach` from the origin on every axis.
fn meeting(cells: &[Vec<Point>], reach: f64) -> [usize; 8] {
    std::array::from_fn(|corner| {
        let corner = [0, 1, 2].map(|axis| if corner >> axis & 1 == 1 { reach } else { -reach });
        cells.iter().map(|cell| shared(cell, &[corner])).sum()
    })
}

#[test]
fn a_net_ends_as_a_cube_within_a_cube() {
    for net in [DALI_CROSS, STAIRS] {
        let end = frames(&net.parse().unwrap()).pop().unwrap();
        // Four cells at each of 16 vertices are all 64 corners.
        assert_eq!([meeting(&end, 0.75), meeting(&end, 1.5)], [[4; 8]; 2], "{net}");
    }
}

#[test]
fn a_flat_net_ends_as_a_cube() {
    let cross = Shape::new([[1, 0], [0, 1], [1, 1], [2, 1], [1, 2], [1, 3]]).unwrap();
    assert_eq!(meeting(&frames(&cross).pop().unwrap(), 1.0), [3; 8]);
}

#[test]
fn cells_start_as_the_shape_and_move_smoothly_on_their_hinges() {
    for text in [DALI_CROSS, STAIRS, STRIP] {
        let shape: Shape = text.parse().unwrap();
        let frames = frames(&shape);
        let cells = shape.cells().collect::<Vec<_>>();
        for (a, b) in (0..8).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let [column, row, layer] =
                [0, 1, 2].map(|axis| f64::from(cells[a][axis] - cells[b][axis]));
            let moved = [0, 1, 2].map(|axis| frames[0][a][0][axis] - frames[0][b][0][axis]);
            assert!(distance(&moved, &[column, -layer, row]) < 1e-4, "{text}");
            if column.abs() + row.abs() + layer.abs() == 1.0 {
                assert!(frames.iter().all(|frame| shared(&frame[a], &frame[b]) >= 4), "{text}");
            }
        }
        for pair in frames.windows(2) {
            let mut moves = pair[0].iter().flatten().zip(pair[1].iter().flatten());
            assert!(moves.all(|(from, to)| distance(from, to) < 0.5), "{text}");
        }
    }
}

#[test]
fn cells_that_clash_end_in_one_place() {
    let end = frames(&STRIP.parse().unwrap()).pop().unwrap();
    assert!((0..4).all(|cell| shared(&end[cell], &end[cell + 4]) == 8));
}

#[test]
fn a_shape_that_cannot_fold_stands_still() {
    let file = File::of(&Model::shape(&"2 2 2 xx xx xx xx".parse().unwrap()).unwrap());
    assert_eq!((list(&file.json["nodes"]).len(), file.json.get("animations")), (1, None));
    let points = file.numbers(&file.json["meshes"][0]["primitives"][0]["attributes"]["POSITION"]);
    assert_eq!(meeting(&[points.as_chunks().0.to_vec()], 1.0), [1; 8]);
}
