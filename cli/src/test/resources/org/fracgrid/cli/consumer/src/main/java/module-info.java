module consumer {
    requires org.fracgrid;
}
