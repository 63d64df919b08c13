package dev.swiftlet.hadoop.tree;

import dev.swiftlet.hadoop.store.Store;

/** The operations on a container's names, wired together. */
public final class Tree {
  public final Lookup lookup;
  public final Lister lister;
  public final Globber globber;
  public final CreateChecks createChecks;
  public final Directories directories;
  public final Deleter deleter;
  public final Renamer renamer;
  public final MetadataEditor metadata;

  private final Store store;
  private final Move.ByteCopier copier;

  public Tree(Store store, Move.ByteCopier copier) {
    this.store = store;
    this.copier = copier;
    lookup = new Lookup(store);
    lister = new Lister(store, lookup);
    globber = new Globber(store, lookup);
    createChecks = new CreateChecks(store, lookup);
    directories = new Directories(store, lookup);
    deleter = new Deleter(store, lookup, directories);
    renamer = new Renamer(store, lookup, directories, deleter, copier);
    metadata = new MetadataEditor(store, lookup);
  }

  public Move newMove() {
    return new Move(store, copier);
  }
}
