#= unsure
import java.util.Random;
public class Dice { public static void main(String[] a) { System.out.println(new Random().nextInt(6)); } }
