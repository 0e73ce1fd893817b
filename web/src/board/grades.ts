export const GRADES = ["easy", "medium", "hard", "expert"];
