"""What a repository really deploys: bound configuration values, matcher calls and CI workflows."""
