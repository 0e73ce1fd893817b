//! Every unlabelled tree of a size, once, with its symmetries.

/// Inner vertices stand alone, and the leaves on one vertex stand together. That takes the swaps of
/// such leaves out of the symmetries, and what is left is few enough to list.
#[derive(Clone, Copy)]
pub struct Class {
    /// Its vertices are this one and those just after it.
    pub first: usize,
    pub size: u8,
    /// The class nearer the root, which comes earlier and has one vertex.
    pub parent: Option<usize>,
}

pub struct Tree {
    pub vertices: usize,
    pub classes: Vec<Class>,
    /// Where each class goes, for one symmetry after another. The identity is left out.
    pub symmetries: Vec<u8>,
}

/// The trees on an even number of vertices, from 4. Each is met as the depths of its vertices in
/// preorder, deepest branch first, and kept only when its root is its centroid.
pub fn trees(vertices: usize) -> impl Iterator<Item = Tree> + Send {
    let mut next = Some((0..vertices as u8).collect::<Vec<_>>());
    std::iter::from_fn(move || {
        loop {
            let depths = next.as_mut()?;
            let tree = is_rooted_at_centroid(depths).then(|| Tree::new(depths));
            if advance(depths).is_none() {
                next = None;
            }
            if tree.is_some() {
                return tree;
            }
        }
    })
}

/// Steps to the next rooted tree, by Beyer and Hedetniemi's rule. The star is the last.
fn advance(depths: &mut [u8]) -> Option<()> {
    let last_deep = depths.iter().rposition(|&depth| depth > 1)?;
    let parent = depths[..last_deep].iter().rposition(|&depth| depth < depths[last_deep])?;
    for vertex in last_deep..depths.len() {
        depths[vertex] = depths[vertex - (last_deep - parent)];
    }
    Some(())
}

/// Whether no branch holds more than half the vertices. One that holds just half makes two
/// centroids, and then the root must be in the lesser half.
fn is_rooted_at_centroid(depths: &[u8]) -> bool {
    let mut start = 1;
    depths[1..].chunk_by(|_, &depth| depth > 1).all(|branch| {
        let rest = depths[..start].iter().chain(&depths[start + branch.len()..]).copied();
        start += branch.len();
        2 * branch.len() < depths.len()
            || 2 * branch.len() == depths.len() && branch.iter().map(|depth| depth - 1).ge(rest)
    })
}

impl Tree {
    fn new(depths: &[u8]) -> Self {
        let is_leaf =
            |vertex: usize| depths.get(vertex + 1).is_none_or(|&next| next <= depths[vertex]);
        let mut classes: Vec<Class> = Vec::new();
        for (vertex, &depth) in depths.iter().enumerate() {
            let parent = classes.iter().rposition(|class| depths[class.first] < depth);
            match classes.last_mut() {
                // Deepest branch first puts a vertex's leaves side by side.
                Some(last) if last.parent == parent && is_leaf(vertex) => last.size += 1,
                _ => classes.push(Class { first: vertex, size: 1, parent }),
            }
        }
        let mut tree = Self { vertices: depths.len(), classes, symmetries: Vec::new() };
        let degrees: Vec<_> = (0..tree.classes.len())
            .map(|a| (0..tree.classes.len()).filter(|&b| tree.are_joined(a, b)).count())
            .collect();
        tree.add_symmetries(&degrees, &mut Vec::new());
        tree
    }

    pub fn are_joined(&self, a: usize, b: usize) -> bool {
        self.classes[a].parent == Some(b) || self.classes[b].parent == Some(a)
    }

    /// Adds every symmetry that sends the first classes to `images`.
    fn add_symmetries(&mut self, degrees: &[usize], images: &mut Vec<usize>) {
        let Some(&Class { size, parent, .. }) = self.classes.get(images.len()) else {
            if !images.is_sorted() {
                self.symmetries.extend(images.iter().map(|&image| image as u8));
            }
            return;
        };
        for image in 0..self.classes.len() {
            if (self.classes[image].size, degrees[image]) == (size, degrees[images.len()])
                && parent.is_none_or(|parent| self.are_joined(images[parent], image))
                && !images.contains(&image)
            {
                images.push(image);
                self.add_symmetries(degrees, images);
                images.pop();
            }
        }
    }
}
